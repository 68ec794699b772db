/** Raise the number whenever the page or one of its files changes. */
const CACHE = 'offline-game-1';
const FALLBACK = new URL('offline.html', location);
/** The script holds all of the game's art and sound. */
const FILES = ['../../site.css', '../../icon.svg', '../../../dist/cdn/moon-rover.js'];

/** The browser's own cache may still hold the last version. */
const fresh = (url) => new Request(url, { cache: 'reload' });

/** The page is shown in place of any address, however deep, so its links become absolute. */
async function fallbackPage() {
  const response = await fetch(fresh(FALLBACK));
  if (!response.ok) throw new Error(`${FALLBACK} answered ${response.status}.`);
  const html = (await response.text()).replace(
    /(\s(?:src|href)=")([^"#][^"]*)/g,
    (_, attribute, url) => attribute + new URL(url, FALLBACK),
  );
  const headers = new Headers(response.headers);
  headers.delete('content-length');
  // A new response also forgets a redirect, such as to /offline, for which a browser would refuse it.
  return new Response(html, { headers });
}

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(fresh));
  await cache.put(FALLBACK, await fallbackPage());
  await self.skipWaiting();
}

async function dropOldVersions() {
  for (const name of await caches.keys())
    if (name.startsWith('offline-game-') && name !== CACHE) await caches.delete(name);
}

async function fromCache(request) {
  const wanted = request.mode === 'navigate' ? FALLBACK : request;
  return (await caches.match(wanted, { cacheName: CACHE })) ?? Response.error();
}

addEventListener('install', (event) => event.waitUntil(install()));
addEventListener('activate', (event) => event.waitUntil(dropOldVersions()));
addEventListener('fetch', (event) =>
  event.respondWith(fetch(event.request).catch(() => fromCache(event.request))),
);
