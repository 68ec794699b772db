const CACHE = 'offline-game-1';
const FALLBACK = 'offline.html';
/** The script holds all of the game's art and sound. */
const FILES = [
  FALLBACK,
  '../../site.css',
  '../../icon.svg',
  '../../keep-in-view.js',
  '../../../dist/cdn/moon-rover.js',
];

addEventListener('install', (event) =>
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES))),
);

addEventListener('fetch', (event) => {
  const { request } = event;
  const fromCache = async () =>
    (await caches.match(request.mode === 'navigate' ? FALLBACK : request)) ?? Response.error();
  event.respondWith(fetch(request).catch(fromCache));
});
