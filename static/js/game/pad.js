// The keys under the field. They show one step at a time:
//   { prompt, hint, keys, look, focus, marker, readout(x), onSpot(x), onNumber(number) }
// A step is made by a function, so that it is drawn afresh whenever the game changes.
import { button, el } from "../dom.js";
import { across } from "./field.js";
import { FieldInput } from "./field-input.js";
import { say } from "./scoreboard.js";

// `hotkey` is the letter that presses it on a keyboard.
export function key(label, onclick, { look = "plain", hotkey, disabled = false, detail } = {}) {
  const made = Object.assign(button(label, onclick, look), { disabled });
  if (detail) made.append(el("span", { className: "detail" }, detail));
  if (hotkey) made.setAttribute("aria-keyshortcuts", hotkey);
  return made;
}

// A change in any of these leaves an open step with nothing to be about.
function moment({ ball, period, over, closed, suspended, try_pending }) {
  return [
    ball.side,
    ball.spot,
    ball.down,
    ball.kick_from,
    period,
    over,
    closed,
    suspended,
    try_pending,
  ].join();
}

export class Pad {
  step = null;
  #opened = null;
  #moment = "";
  #drawn = "";
  #keys = document.querySelector("[data-pad]");
  #words = document.querySelector("[data-announcement]");

  // `firstStep` makes the step that is shown while none is open, or null if the page's own keys are.
  constructor(sheet, firstStep) {
    Object.assign(this, { sheet, firstStep });
    this.field = new FieldInput(
      (x) => this.#say(x !== null && this.step?.readout?.(x)),
      (x) => (this.step?.onSpot ? this.step.onSpot(x) : this.#say(this.step?.hint)),
    );
    sheet.onChange((game) => {
      if (moment(game) !== this.#moment) this.#opened = null;
      this.#moment = moment(game);
      this.draw();
    });
  }

  get isOpen() {
    return Boolean(this.#opened);
  }

  // Turns x on the field into that side's spot, and back.
  spotFor(side, x) {
    return across(x, side, this.sheet.notes.flipped);
  }

  open(makeStep) {
    this.#opened = makeStep;
    this.field.mark(null);
    this.draw();
  }

  close() {
    this.open(null);
  }

  // Logs an event, and the score that it earns, if any.
  record(type, fields, scorer = {}) {
    const { sheet } = this;
    this.#opened = null;
    sheet.log(type, fields);
    const [score, side] = sheet.game.ball.due ?? [];
    if (score) sheet.log(score, { side, ...(score === "touchdown" && scorer) });
  }

  draw() {
    const { game, notes } = this.sheet;
    this.step = (this.#opened ?? this.firstStep)(this);
    const { keys = [], look = "", focus, onSpot, marker } = this.step ?? {};
    const shown = keys.filter(Boolean);
    this.field.show(game, { flipped: notes.flipped, focus, marker, armed: Boolean(onSpot) });
    this.#say();
    // Replacing a key that looks the same would lose a tap that has begun on it, and the keyboard's place.
    const content = look + shown.map((each) => each.outerHTML).join();
    this.#keys.className = `pad ${look}`;
    if (content !== this.#drawn) this.#keys.replaceChildren(...shown);
    else for (const [place, each] of shown.entries()) this.#keys.children[place].onclick = each.onclick;
    this.#drawn = content;
    this.#keys.hidden = !this.step;
    this.#keys.dispatchEvent(new Event("stepped", { bubbles: true }));
  }

  #say(words) {
    const { game, setup } = this.sheet;
    const last = game.lines.findLast(({ type }) => type === "timeout" || !setup.timekeeping.includes(type));
    const asking = words || this.step?.prompt;
    say(this.#words, this.sheet.shorten(asking || last?.text));
    this.#words.classList.toggle("asking", Boolean(asking));
  }
}
