// A service worker. It answers from the network, or failing that from the copies that savePage made.
const PATIENCE_MS = 4000;

async function answer(request) {
  const saved = await caches.match(request, { ignoreVary: true });
  if (!saved) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.status >= 500 ? saved : response),
    () => saved,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, saved))]);
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { request } = event;
  // Not only navigations: a page that opened offline fetches itself to save a fresh copy.
  if (!request.url.includes("/api/")) event.respondWith(answer(request));
});
