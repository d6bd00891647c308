// The second half of a double tap must not land on whatever the first half put under the finger.
import { el } from "./dom.js";

const DOUBLE_TAP_MS = 500;

// Covers the spot that was tapped for a moment. The rest of the screen, and the keyboard, go on working.
export function shield(click, ms = DOUBLE_TAP_MS) {
  // A click that comes from the keyboard has no spot.
  if (!click.detail) return;
  const cover = el("div", { className: "tap-shield" });
  Object.assign(cover.style, { left: `${click.clientX}px`, top: `${click.clientY}px` });
  document.body.append(cover);
  setTimeout(() => cover.remove(), ms);
}

// Keys that are meant to be tapped twice running, as for 330, go in a `.keypad`.
export function shieldEveryTap() {
  const ontap = (click) => {
    if (click.target.matches(".tap-shield")) return;
    // A tap somewhere else shows that the finger has moved on.
    if (click.detail) document.querySelector(".tap-shield")?.remove();
    if (click.target.closest("button, summary, .choice") && !click.target.closest(".keypad")) shield(click);
  };
  document.addEventListener("click", ontap, { capture: true });
}
