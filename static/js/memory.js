// What lets a screen open again with no connection. A browser may refuse to store any of it.
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`boardtime:${key}`));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`boardtime:${key}`, JSON.stringify(value));
  } catch {}
  return value;
}

// Only a secure origin has service workers. On plain HTTP the unsent work is kept, but not the page.
export async function savePage() {
  if (!navigator.serviceWorker) return;
  await navigator.serviceWorker.register("/worker.js", { scope: location.pathname });
  const files = performance.getEntriesByType("resource").map(({ name }) => name);
  const cache = await caches.open("pages");
  await cache.addAll([location.pathname, ...new Set(files.filter((file) => file.includes("/static/")))]);
  document.body.dataset.offline = "ready";
}
