// What several of the station's screens draw.
import { button, el } from "../dom.js";
import { decimal } from "./readings.js";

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

export function keypad(keys, onkey) {
  const names = { Backspace: "⌫" };
  const key = (name) => {
    const pressed = button(names[name] ?? name, () => onkey(name), name === "Enter" ? "" : "plain");
    // Or Enter from a scale would press the last key again.
    pressed.onmousedown = (event) => event.preventDefault();
    return Object.assign(pressed, name in names && { ariaLabel: name });
  };
  return el("div", { className: "keypad" }, keys.map(key));
}

// In the server's words, so that nothing changes when its answer comes.
function outside({ label, unit, limit, least }, value) {
  const show = (amount) => `${unit === "g" ? decimal(amount) : amount / 1000} ${unit}`.trim();
  return value < least
    ? `${label} ${show(value)} is ${show(least - value)} under the ${show(least)} minimum`
    : `${label} ${show(value)} is ${show(value - limit)} over the ${show(limit)} limit`;
}

export function problemsOf(hall, figure) {
  if (figure.problems.length) return figure.problems.join(" ");
  const { measures, checks } = hall.rules(figure);
  const words = (rule) => checks[rule] ?? outside(measures[rule], figure.found[rule]);
  return figure.failing.map((rule) => `${words(rule)}.`).join(" ");
}
