// Hides the console while someone else holds the device, until the referee types the code that they chose.
import { button, el } from "../dom.js";
import { recall, remember } from "../memory.js";
import { openDialog } from "./dialog.js";

// Signing in again changes this cookie, which frees a referee who has forgotten the code.
const session = () => document.cookie.match(/(?:^|; )csrftoken=([^;]{8})/)?.[1];
let lock = recall("lock");
const locked = () => Boolean(lock) && lock.session === session();

// `take` is given the code, and returns what is wrong with it, if anything.
function askCode(title, words, verb, take, ...more) {
  const input = el("input", {
    type: "password",
    inputMode: "numeric",
    pattern: "\\d{4,8}",
    title: "Four to eight digits",
    required: true,
    autocomplete: "one-time-code",
  });
  const problem = el("p", { role: "alert", className: "errorlist" });
  const form = el(
    "form",
    { className: "stack" },
    el("label", { className: "field" }, "Referee's code", input),
    problem,
    el("div", { className: "row" }, el("button", { className: "button" }, verb), more),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    problem.textContent = take(input.value) ?? "";
    form.reset();
  };
  const dialog = openDialog(title, el("p", {}, words), form);
  dialog.className = "covering";
  return dialog;
}

// With this cookie set, the server opens no other page.
function lockOtherPages() {
  const seconds = locked() ? 400 * 24 * 60 * 60 : 0;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a hall may not have.
  document.cookie = `handed_over=${lock?.match}; path=/; samesite=lax; max-age=${seconds}`;
}

function guard() {
  lockOtherPages();
  document.querySelector("main").hidden = locked();
  if (!locked() || document.querySelector("dialog[open]")) return;
  const dialog = askCode("Please hand the device back", "The console is locked.", "Unlock", (code) => {
    if (locked() && code !== lock.code) return "That is not the code.";
    lock = remember("lock", null);
    dialog.close();
  });
}

export function handOver(name, then) {
  const dialog = askCode(
    `Before you hand it to ${name}`,
    "Choose four to eight digits. You will need them to get the console back.",
    "Lock and hand over",
    (code) => {
      lock = remember("lock", { code, session: session(), match: location.pathname.split("/")[2] });
      // Gives Back somewhere to go that is not one of the referee's other pages.
      if (!history.state) history.pushState("locked", "");
      then();
      guard();
    },
    button("Cancel", () => dialog.close(), "bare"),
  );
}

export function keepLocked() {
  document.addEventListener("close", guard, true);
  window.addEventListener("popstate", () => locked() && history.forward());
  window.addEventListener("storage", ({ key }) => {
    if (key !== "boardtime:lock") return;
    lock = recall("lock");
    guard();
  });
  guard();
}
