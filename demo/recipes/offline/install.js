const report = (message) => (document.getElementById('status').textContent = message);

async function install() {
  await navigator.serviceWorker.register('worker.js');
  await navigator.serviceWorker.ready;
}

install().then(
  () => report('Ready. Go offline, or stop the server, and reload this page.'),
  () => report('Service workers need HTTPS or localhost.'),
);
