// Draws a stretch of the field, with the ball, the line to gain and the drive.
// Here a place is `x`: yards from the left goal line. The home team attacks to the right unless it is flipped.
import { GOAL } from "./rules/ball.js";

// The end zones are drawn deeper than they are, so that a finger can hit them.
export const WHOLE_FIELD = { from: -17, to: 117 };

export const attacksRight = (side, flipped) => (side === "home") !== Boolean(flipped);

// Turns a side's spot into x, and x back into that side's spot.
export const across = (yards, side, flipped) => (attacksRight(side, flipped) ? yards : GOAL - yards);

function shape(tag, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return node;
}

// `marker` is the x under the referee's finger, if any.
export function drawField(svg, { ball, drive, names }, { from, to, flipped, marker = null }) {
  const at = (x) => `${((x - from) / (to - from)) * 100}%`;
  const span = (one, two) => ({ x: at(Math.min(one, two)), width: at(from + Math.abs(one - two)) });
  const line = (x, name, y1 = 0, y2 = 100) =>
    shape("line", { class: name, x1: at(x), x2: at(x), y1: `${y1}%`, y2: `${y2}%` });
  const pixels = svg.getBoundingClientRect();
  const close = pixels.width / (to - from) > 7;
  const parts = [];
  for (let x = 0; x < GOAL; x += 10)
    parts.push(shape("rect", { class: "mown", ...span(x, x + 5), height: "100%" }));
  for (const side of ["home", "visitor"]) {
    const [goal, back] = [across(0, side, flipped), across(-20, side, flipped)];
    const middle = at(across(close ? -5 : -8.5, side, flipped));
    const room = Math.max(3, Math.floor(pixels.height / 11));
    parts.push(shape("rect", { class: "end-zone", ...span(goal, back), height: "100%" }));
    parts.push(shape("text", { class: "team", x: middle, y: "50%" }, names[side].slice(0, room)));
  }
  for (let x = 0; x <= GOAL; x++) {
    if (x % (close ? 5 : 10) === 0) parts.push(line(x, x % GOAL ? "chalk" : "goal-line"));
    else if (close) parts.push(line(x, "chalk", 0, 7), line(x, "chalk", 60, 66), line(x, "chalk", 93, 100));
    if (x % GOAL && x % (close ? 5 : 10) === 0) {
      const number = Math.min(x, GOAL - x);
      parts.push(shape("text", { class: x % 10 ? "small" : "", x: at(x), y: "80%" }, number));
    }
  }
  let spot = drive?.start;
  for (const [type, end] of drive?.moves ?? []) {
    const stretch = span(across(spot, drive.side, flipped), across(end, drive.side, flipped));
    const loss = end < spot;
    parts.push(shape("rect", { class: `drive ${type}`, ...stretch, y: loss ? "22%" : "10%", height: "10%" }));
    spot = end;
  }
  if (ball.spot !== null) {
    const x = across(ball.spot, ball.side, flipped);
    parts.push(line(across(ball.line_to_gain, ball.side, flipped), "to-gain"), line(x, "scrimmage"));
    const holder = shape("svg", { x: at(x), y: "42%", overflow: "visible" });
    const way = attacksRight(ball.side, flipped) ? 1 : -1;
    holder.append(shape("ellipse", { class: "ball", rx: 9, ry: 5.5 }));
    holder.append(shape("path", { class: "arrow", d: `M${13 * way} -6l${8 * way} 6l${-8 * way} 6z` }));
    parts.push(holder);
  }
  if (marker !== null) parts.push(line(marker, "marker"));
  svg.replaceChildren(...parts);
}
