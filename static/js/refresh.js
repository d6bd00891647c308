// Keeps #refreshed up to date by fetching the page again, and says so when it cannot.
const EVERY_MS = 8000;

async function refresh() {
  const shown = document.getElementById("refreshed");
  if (document.hidden || shown.querySelector(":focus-visible")) return;
  let fresh = null;
  try {
    const answer = await fetch(location.href, { signal: AbortSignal.timeout?.(EVERY_MS) });
    fresh = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById("refreshed");
  } catch {}
  document.getElementById("stale").hidden = Boolean(fresh);
  if (!fresh || fresh.textContent === shown.textContent) return;
  for (const { id } of shown.querySelectorAll("details[id][open]"))
    fresh.querySelector(`#${id}`)?.setAttribute("open", "");
  shown.replaceWith(fresh);
}

setInterval(refresh, EVERY_MS);
