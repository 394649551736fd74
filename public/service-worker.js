// Keeps the hosted page for offline use. The network is asked first, so that a visitor who is
// online always gets the current release and this file never has to change with it.
const { scope } = self.registration;
const CACHE = `lockstep-1 ${scope}`;
/** The scope is the page itself, or the folder whose index it is. */
const PAGE = scope.endsWith('/') ? `${scope}index.html` : scope;
const HOSTED_MARK = '<meta name="lockstep-hosted"';
const WITHDRAWN = [404, 410];
/** After this long a kept copy is better than waiting. The download goes on, for the next visit. */
const PATIENCE_MS = 4000;

/** What the host has at the page's address now. Only a hosted Lockstep page is kept. */
async function refresh() {
  const response = await fetch(PAGE, { cache: 'no-cache' });
  const { ok, status, headers } = response;
  if (!ok && !WITHDRAWN.includes(status)) throw new Error(`${PAGE}: HTTP ${status}`);
  const body = await response.blob();
  // A navigation refuses a redirected response, and some hosts redirect index.html to its folder.
  const page = new Response(body, { status, headers });
  const isOurs = ok && (await body.text()).includes(HOSTED_MARK);
  try {
    if (isOurs) await (await caches.open(CACHE)).put(PAGE, page.clone());
    else await caches.delete(CACHE);
  } catch {
    // Storage is full or refused. The page is still good for this visit.
  }
  if (isOurs || !ok) return page;
  // Another page lives here now. Unregistering waits for an install, so it is not awaited.
  void self.registration.unregister();
  const hasMoved = ![scope, PAGE].includes(response.url);
  return hasMoved ? Response.redirect(response.url) : page;
}

async function respond(request, fresh) {
  const kept = await caches
    .match(PAGE, { cacheName: CACHE, ignoreVary: true })
    .catch(() => undefined);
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
