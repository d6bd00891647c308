// What several of the station's screens draw.
import { button, el } from "../dom.js";
import { shield } from "../taps.js";
import { decimal } from "./readings.js";

// Shorter than elsewhere, for someone who is copying weights from paper at speed.
const KEYPAD_DOUBLE_TAP_MS = 300;

const STATES = {
  passed: ["good", "✓ Passed"],
  waived: ["good", "✓ Waived"],
  failed: ["error", "✕ Failed"],
  disqualified: ["error", "✕ Disqualified"],
  waiver_pending: ["warning", "Waiver asked"],
  recheck: ["warning", "Recheck"],
};

export const jersey = (figure) =>
  el("span", { className: `jersey ${figure.uniform}`, ariaHidden: "true" }, figure.number);

export const note = (look, ...words) => el("p", { className: `note ${look}` }, ...words);

export function badge(figure) {
  if (figure.awaitsDetector) return el("span", { className: "badge warning" }, "Metal check");
  const [look, words] = STATES[figure.status] ?? ["", figure.weighed ? "Weight OK" : "To weigh"];
  return el("span", { className: `badge ${look}` }, words);
}

// Figures as buttons, in tray order. `pressed` says which to mark, and `tag` what each says of itself.
export function tiles(figures, onpick, pressed, tag = badge) {
  const tile = (figure) =>
    el(
      "button",
      {
        type: "button",
        className: "tile",
        ariaPressed: String(pressed(figure)),
        onclick: () => onpick(figure),
      },
      el("strong", {}, figure.name),
      el("span", {}, figure.weight ? `${decimal(figure.weight)} g` : "–", figure.unsent && " ●"),
      figure.unsent && el("span", { className: "unseen" }, "on this tablet"),
      tag(figure),
    );
  return el("div", { className: "tiles" }, figures.map(tile));
}

// Draws a part again only when what it shows has changed, so that a tap is not lost to a redraw.
export function redraw(holder, ...children) {
  const fresh = el("div", {}, ...children);
  if (fresh.innerHTML !== holder.innerHTML) holder.replaceChildren(...fresh.children);
}

// `onkey` returns true when its key finished something, so that a double tap does not begin the next.
export function keypad(keys, onkey) {
  const names = { Backspace: "⌫" };
  const key = (name) => {
    const ontap = (click) => {
      if (onkey(name) === true || name === "Enter") shield(click, KEYPAD_DOUBLE_TAP_MS);
    };
    const pressed = button(names[name] ?? name, ontap, name === "Enter" ? "" : "plain");
    // Or Enter from a scale would press the last key again.
    pressed.onmousedown = (event) => event.preventDefault();
    return Object.assign(pressed, name in names && { ariaLabel: name });
  };
  return el("div", { className: "keypad" }, keys.map(key));
}

// In the server's words, so that nothing changes when its answer comes.
function outside({ label, unit }, { value, limit, least }) {
  const show = (amount) => `${unit === "g" ? decimal(amount) : amount / 1000} ${unit}`.trim();
  return value < least
    ? `${label} ${show(value)} is ${show(least - value)} under the ${show(least)} minimum`
    : `${label} ${show(value)} is ${show(value - limit)} over the ${show(limit)} limit`;
}

export function problemsOf(hall, figure) {
  if (figure.problems.length) return figure.problems.join(" ");
  const { measures, checks } = hall.rules(figure);
  const words = (failure) =>
    failure.fault ? `${checks[failure.rule] ?? "A fault"}.` : `${outside(measures[failure.rule], failure)}.`;
  return [figure.reason, ...figure.failures.map(words)].join(" ").trim();
}

export const namesOf = (figures) => new Intl.ListFormat("en-GB").format(figures.map(({ name }) => name));
