// Keeps the hosted page for offline use. The network is asked first, so that a visitor who is
// online always gets the current release and this file never has to change with it.
const { scope } = self.registration;
const CACHE = `lockstep-1 ${scope}`;
const PAGE = new URL('index.html', scope).href;
/** After this long a kept copy is better than waiting. The download goes on, for the next visit. */
const PATIENCE_MS = 4000;

async function refresh() {
  const response = await fetch(PAGE, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${PAGE}: HTTP ${response.status}`);
  // A navigation refuses a redirected response, and some hosts redirect index.html to its folder.
  const page = new Response(await response.blob(), {
    headers: { 'content-type': 'text/html; charset=utf-8' },
  });
  try {
    await (await caches.open(CACHE)).put(PAGE, page.clone());
  } catch {
    // Storage is full or refused. The page is still good for this visit.
  }
  return page;
}

async function respond(request, fresh) {
  const kept = await caches.match(PAGE, { cacheName: CACHE }).catch(() => undefined);
  if (!kept) return fresh.catch(() => fetch(request));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

self.addEventListener('install', (event) => {
  event.waitUntil(refresh().then(() => self.skipWaiting()));
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.mode !== 'navigate' || ![scope, PAGE].includes(origin + pathname)) return;
  const fresh = refresh();
  event.waitUntil(fresh.catch(() => undefined));
  event.respondWith(respond(event.request, fresh));
});
