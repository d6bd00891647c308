// Keeps the inbox's count current. It asks now and then, because a page's one stream is kept for its game.
const EVERY_MS = 15000;
const badge = document.getElementById("unread");

async function update() {
  if (document.hidden) return;
  try {
    const reply = await fetch(badge.dataset.url, {
      cache: "no-store",
      signal: AbortSignal.timeout?.(EVERY_MS),
    });
    if (!reply.ok) return;
    const { unread } = await reply.json();
    badge.firstChild.textContent = unread;
    badge.hidden = !unread;
  } catch {}
}

setInterval(update, EVERY_MS);
document.addEventListener("visibilitychange", update);
