// The field as the referee's input: a close view of the ball above the whole field. Either takes a tap.
import { shield } from "../taps.js";
import { across, attacksRight, drawField, WHOLE_FIELD } from "./field.js";
import { GOAL } from "./rules/ball.js";

const PIXELS_A_YARD = 11;
const MOST_YARDS = 50;
// How much of the close view lies behind the ball.
const BEHIND = 0.28;

export class FieldInput {
  marker = null;
  #close = document.querySelector("[data-field=close]");
  #whole = document.querySelector("[data-field=whole]");
  #stretches = new Map([[this.#whole, WHOLE_FIELD]]);
  #shown;

  // `onMark` hears each x that is pointed at, and `onPick` the one that is chosen.
  constructor(onMark, onPick) {
    Object.assign(this, { onMark, onPick });
    for (const view of [this.#close, this.#whole]) {
      view.addEventListener("pointerdown", (event) => {
        view.setPointerCapture(event.pointerId);
        this.mark(this.#under(view, event));
      });
      view.addEventListener("pointermove", (event) => {
        if (view.hasPointerCapture(event.pointerId)) this.mark(this.#under(view, event));
      });
      view.addEventListener("pointercancel", () => this.mark(null));
      view.addEventListener("pointerup", (event) => {
        if (this.marker === null) return;
        shield({ detail: 1, clientX: event.clientX, clientY: event.clientY });
        this.pick(this.#under(view, event));
      });
    }
    new ResizeObserver(() => this.#draw()).observe(this.#close.parentElement);
  }

  // `focus` is the { side, spot } to show closely. Without one, it is the ball.
  show(game, { flipped, focus, marker = null, armed }) {
    this.#shown = { game, flipped, focus, marker };
    this.#close.parentElement.classList.toggle("armed", armed);
    this.#draw();
  }

  mark(x) {
    this.marker = x === null ? null : Math.max(0, Math.min(GOAL, x));
    this.#draw();
    this.onMark(this.marker);
  }

  pick(x = this.marker) {
    this.mark(null);
    this.onPick(x);
  }

  // For the arrow keys, which start from the middle of the action.
  moveMarker(yards) {
    const { side, spot } = this.#focus();
    this.mark((this.marker ?? across(spot, side, this.#shown.flipped)) + yards);
  }

  #under(view, { clientX }) {
    const { left, width } = view.getBoundingClientRect();
    const { from, to } = this.#stretches.get(view);
    const x = from + ((clientX - left) / width) * (to - from);
    // Only the end zone itself scores, however close to it the tap is.
    if (x <= 0 || x >= GOAL) return x <= 0 ? 0 : GOAL;
    return Math.max(1, Math.min(GOAL - 1, Math.round(x)));
  }

  #focus() {
    const { game, focus } = this.#shown;
    const { side, spot } = game.ball;
    return focus ?? { side: side ?? "home", spot: spot ?? (game.try_pending ? 90 : 25) };
  }

  #draw() {
    if (!this.#shown) return;
    const { game, flipped } = this.#shown;
    const { side, spot } = this.#focus();
    const yards = Math.min(MOST_YARDS, this.#close.getBoundingClientRect().width / PIXELS_A_YARD) || 30;
    const before = attacksRight(side, flipped) ? BEHIND : 1 - BEHIND;
    const from = Math.max(-10, Math.min(110 - yards, across(spot, side, flipped) - yards * before));
    this.#stretches.set(this.#close, { from, to: from + yards });
    for (const [view, stretch] of this.#stretches) {
      Object.assign(view.dataset, stretch);
      drawField(
        view,
        { ball: game.ball, names: game.names },
        { ...stretch, flipped, marker: this.marker ?? this.#shown.marker },
      );
    }
  }
}
