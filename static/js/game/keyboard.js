// A real keyboard works the game screen: a letter presses a key, digits name a figure, and arrows move the spot.
import { nudgeOf } from "./other-entries.js";

const NUMBER_PAUSE_MS = 450;
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

export function workKeyboard(pad) {
  let digits = "";
  let timer;
  const takeNumber = () => {
    clearTimeout(timer);
    if (digits) pad.step?.onNumber?.(digits);
    digits = "";
  };
  const keyFor = (letter) =>
    [...document.querySelectorAll(`[aria-keyshortcuts="${CSS.escape(letter.toUpperCase())}"]`)].find(
      (each) => each.offsetParent,
    );

  // Returns whether the key meant anything.
  function press({ key, shiftKey, repeat }) {
    if (/^\d$/.test(key) && pad.step?.onNumber) {
      digits = (digits + key).slice(-3);
      clearTimeout(timer);
      timer = setTimeout(takeNumber, NUMBER_PAUSE_MS);
      return true;
    }
    takeNumber();
    if (key in ARROWS && pad.step?.onSpot) pad.field.moveMarker(ARROWS[key] * (shiftKey ? 10 : 1));
    else if (repeat) return false;
    else if (key in ARROWS) nudgeOf(pad, ARROWS[key])?.();
    else if (key === "Enter" && pad.field.marker !== null) pad.field.pick();
    else if (key === "Escape") pad.close();
    else if (key.length === 1 && keyFor(key)) keyFor(key).click();
    else return false;
    return true;
  }

  document.addEventListener("keydown", (event) => {
    const elsewhere =
      event.target.closest("input, select, textarea") || document.querySelector("dialog[open]");
    const showing = document.querySelector("[data-panel=game].open");
    if (elsewhere || !showing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (press(event)) event.preventDefault();
  });
}
