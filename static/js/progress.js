// Shows that a page, a form or a download is on its way, once it has taken long enough to notice.
const NOTICED_MS = 500;
const WORRYING_MS = 8000;
// The server sets this with a download, which otherwise gives no sign since the page stays.
const DOWNLOAD = "download_begun";
let note,
  timers = [];

function stop() {
  for (const timer of timers) clearTimeout(timer);
  note?.remove();
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP.
  document.cookie = `${DOWNLOAD}=; max-age=0; path=/`;
  for (const form of document.forms) form.removeAttribute("aria-busy");
}

function start(words, form) {
  stop();
  form?.setAttribute("aria-busy", "true");
  note = document.body.appendChild(
    Object.assign(document.createElement("p"), { className: "progress no-print" }),
  );
  note.setAttribute("role", "status");
  // A page with unsent work asks before it is left, and the answer may be to stay.
  window.addEventListener("beforeunload", (event) => event.defaultPrevented && stop(), { once: true });
  timers = [
    setTimeout(() => note.append(words), NOTICED_MS),
    setTimeout(() => {
      // On bad wifi the request may never return, and pressing again must then be possible.
      form?.removeAttribute("aria-busy");
      note.append(" This is taking a while. Wait, or press again: it counts only once.");
    }, WORRYING_MS),
    setInterval(() => document.cookie.includes(`${DOWNLOAD}=`) && stop(), 200),
  ];
}

// These listen on the window, so that a page's own script has had its say first.
window.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.getAttribute("aria-busy") === "true") return event.preventDefault();
  if (event.defaultPrevented || form.getAttribute("method") === "dialog") return;
  const files = [...form.querySelectorAll("[type=file]")].some((input) => input.files.length);
  start(files ? "Uploading…" : "Working…", form);
});

window.addEventListener("click", (event) => {
  const anchor = event.target.closest?.("a[href]");
  if (!anchor || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
    return;
  // A link in a drawing, such as a bracket, has no plain `href` or `target` property.
  const link = new URL(anchor.getAttribute("href"), location.href);
  const samePage = link.href.includes("#") && link.href.split("#")[0] === location.href.split("#")[0];
  if (link.protocol === location.protocol && !anchor.hasAttribute("target") && !samePage) start("Loading…");
});

window.addEventListener("pageshow", (event) => event.persisted && stop());
window.addEventListener("keydown", (event) => event.key === "Escape" && stop());
