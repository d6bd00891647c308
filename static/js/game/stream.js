// Follows server-sent events. EventSource is not used because it cannot notice a link that has gone silent,
// and gives up for good after an error reply. Each connection opens with the whole state, so a drop loses nothing.
const SILENCE_MS = 25000;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export async function follow(url, onMessage, onLink = () => {}) {
  let stop;
  // A browser allows only six connections to a host, so a page that is out of sight gives its own up.
  document.addEventListener("visibilitychange", () => document.hidden && stop?.abort());
  window.addEventListener("offline", () => stop?.abort());
  for (;;) {
    if (document.hidden) {
      await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    }
    stop = new AbortController();
    let first = true;
    const status = await read(url, stop, (message) => {
      onLink(true);
      onMessage(message, first);
      first = false;
    });
    if (document.hidden) continue;
    onLink(false);
    // Spread out, so that a whole hall does not come back in the same instant.
    await pause((status >= 400 && status < 500 ? 15000 : 1000) * (1 + Math.random()));
  }
}

async function read(url, stop, onMessage) {
  let timer = setTimeout(() => stop.abort(), SILENCE_MS);
  try {
    const reply = await fetch(url, { signal: stop.signal, cache: "no-store" });
    if (!reply.ok) return reply.status;
    const reader = reply.body.getReader();
    const decoder = new TextDecoder();
    let rest = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), SILENCE_MS);
      const lines = (rest + decoder.decode(part.value, { stream: true })).split("\n");
      rest = lines.pop();
      // In a task of its own, so that a fault in drawing is not mistaken for a dropped link.
      for (const line of lines)
        if (line.startsWith("data:")) queueMicrotask(() => onMessage(JSON.parse(line.slice(5))));
    }
    return reply.status;
  } catch {
    return 0;
  } finally {
    clearTimeout(timer);
  }
}
