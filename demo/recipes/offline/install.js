const report = (message) => (document.getElementById('status').textContent = message);

async function install() {
  const { scope } = await navigator.serviceWorker.register('worker.js');
  // Without its last slash, this page's address is outside the worker's folder.
  if (!location.href.startsWith(scope)) location.replace(scope);
  await navigator.serviceWorker.ready;
}

install().then(
  () => report('Ready. Go offline, or stop the server, and reload this page.'),
  () => report('Service workers need HTTPS or localhost.'),
);
