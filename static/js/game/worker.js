// A service worker: when the server cannot be reached, the console opens from the copy that it saved.
const PATIENCE_MS = 4000;

async function freshOrSaved(request) {
  const saved = await caches.match(request, { cacheName: "sheets", ignoreVary: true });
  if (!saved) return fetch(request);
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const reply = await Promise.race([fetch(request).catch(() => null), tooSlow]);
  return reply && reply.status < 500 ? reply : saved;
}

self.oninstall = () => self.skipWaiting();
self.onfetch = (event) =>
  event.request.url.includes("/api/") || event.respondWith(freshOrSaved(event.request));
