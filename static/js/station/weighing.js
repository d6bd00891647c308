// Weighing in tray order. Three digits are hundredths of a gram and need no Enter; a number with a point does.
import { button, el } from "../dom.js";
import { needsLook, WEIGHT } from "./hall.js";
import { jersey, keypad, note, problemsOf, redraw, tiles } from "./parts.js";
import { decimal, doubtful, parse } from "./readings.js";

const KEYS = [..."789456123.0", "Backspace", "Enter"];
const PARTS = ["scale", "verdict", "actions", "remarks", "weighed"];

// The ids of the figures weighed in this visit. See showTeam.
const weighedNow = () => history.state ?? [];

// A failure waits for its team to come back, or the next figure's weight would be typed over it.
// Mending a fault can change the weight, so that is weighed again too.
export function toWeigh(visit, figure) {
  const mended = figure.failing.some((rule) => rule === WEIGHT || figure.faults.includes(rule));
  const again = visit.rechecking && mended && !weighedNow().includes(figure.id);
  return !figure.barred && (!figure.weighed || again);
}

class Weighing {
  // The letters that a scale sends before the number, as in ST,GS,+  3.21 g.
  header = "";
  typed = "";
  // A weight that looks like a slip, until the official confirms it.
  queried = null;
  said = ["", "Type 328 for 3.28 g."];
  recorded = [];
  parts = Object.fromEntries(PARTS.map((name) => [name, el("div", { className: name })]));

  constructor(visit) {
    this.visit = visit;
    this.current = this.after(weighedNow().at(-1));
    const { scale, verdict, actions, remarks, weighed } = this.parts;
    verdict.role = "status";
    const tray = el("div", { className: "beside" }, remarks, weighed);
    const pad = el(
      "div",
      { className: "pad" },
      keypad(KEYS, (key) => this.press(key)),
      actions,
    );
    this.node = el(
      "div",
      { className: "weighing" },
      el("div", { className: "readout" }, scale, verdict),
      pad,
      tray,
    );
  }

  get figures() {
    return this.visit.tray.filter((figure) => this.visit.only?.includes(figure.id) ?? true);
  }

  get figure() {
    return this.figures.find((figure) => figure.id === this.current);
  }

  limit(figure) {
    return this.visit.hall.rules(figure).measures[WEIGHT].limit;
  }

  // The id of the next figure to weigh, going round the tray from this one.
  after(id) {
    const { figures } = this;
    const place = figures.findIndex((figure) => figure.id === id) + 1;
    const onward = [...figures.slice(place), ...figures.slice(0, place)];
    return onward.find((figure) => figure.id !== this.current && toWeigh(this.visit, figure))?.id;
  }

  onkey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!this.typed && (/^[a-z+]$/i.test(event.key) || (this.header && /^[ ,]$/.test(event.key)))) {
      this.header += event.key;
      // Or the spaces that follow would press whichever button was last used.
      return document.activeElement.blur();
    }
    if (!/^([\d.,-]|Backspace)$/.test(event.key) && !(["Enter", "Tab"].includes(event.key) && this.typed))
      return;
    event.preventDefault();
    // Or the Enter that a scale sends after a weight would press whichever button was last used.
    document.activeElement.blur();
    this.press({ ",": ".", Tab: "Enter" }[event.key] ?? event.key);
  }

  press(key) {
    if (!this.figure || this.queried) return;
    if (key === "Backspace") this.typed = this.typed.slice(0, -1);
    else if (key !== "Enter") this.typed = (this.typed + key).slice(0, 10);
    else if (this.typed) this.offer(this.typed);
    // Some scales pad with zeros, as in 003.28.
    if (/^(?!00)\d{3}$/.test(this.typed)) this.offer(`${this.typed[0]}.${this.typed.slice(1)}`);
    this.draw();
  }

  offer(text) {
    const value = parse(text);
    const unsettled = this.header.startsWith("US,");
    Object.assign(this, { typed: "", header: "" });
    if (unsettled) this.said = ["error", "✕ The scale had not settled. Send it again."];
    else if (!value) this.said = ["error", `✕ “${text}” is not a weight. Type it again.`];
    else if (doubtful(value, this.limit(this.figure))) this.queried = value;
    else this.record(value);
  }

  record(value) {
    const { figure, visit } = this;
    const [grams, limit] = [`${decimal(value)} g`, this.limit(figure)];
    this.said = {
      passed: ["good", `✓ ${figure.name}: ${grams} passes`],
      waived: ["good", `✓ ${figure.name}: ${grams} is within its waiver`],
      failed: [
        "error",
        `✕ ${figure.name}: ${grams} fails, ${decimal(value - limit)} g over ${decimal(limit)} g`,
      ],
    }[visit.hall.judge(figure, WEIGHT, value)];
    if (this.said[0] === "good" && needsLook(figure))
      this.said = ["warning", `${figure.name}: ${grams} is fine, but it is out until seen under Checks`];
    history.replaceState([...weighedNow(), figure.id], "");
    const item = visit.hall.inspect(visit.team, figure, { readings: { [WEIGHT]: decimal(value) } }, grams);
    this.recorded.push(item.body);
    this.advance();
  }

  advance() {
    this.select(this.after(this.current));
  }

  undo() {
    const { visit } = this;
    const last = this.recorded.pop();
    const figure = visit.tray.find((each) => each.id === last.figure);
    if (!figure) return this.draw();
    visit.hall.inspect(visit.team, figure, { undoes: last.id }, "undo");
    history.replaceState(weighedNow().slice(0, -1), "");
    this.said = ["warning", `Took back ${last.readings[WEIGHT]} g for ${figure.name}.`];
    this.select(figure.id);
  }

  select(id) {
    Object.assign(this, { current: id, typed: "", queried: null });
    this.draw();
    const tray = this.parts.weighed;
    const tile = tray.querySelector("[aria-pressed=true]");
    if (tile) tray.scrollTop = tile.offsetTop - tray.clientHeight / 2 + tile.clientHeight / 2;
  }

  draw() {
    const { figure, figures, parts, visit } = this;
    redraw(parts.scale, figure ? this.drawFigure(figure, figures) : this.drawEnd());
    redraw(parts.verdict, this.queried ? this.drawQuery() : note(...this.said));
    redraw(
      parts.actions,
      Object.assign(
        button("Undo", () => this.undo()),
        { disabled: !this.recorded.length },
      ),
      Object.assign(
        button("Skip", () => this.advance()),
        { disabled: !figure },
      ),
    );
    const widen = () => {
      visit.only = null;
      this.draw();
    };
    const problems = figure && problemsOf(visit.hall, figure);
    redraw(
      parts.remarks,
      problems && note("error", problems),
      figure?.notes.map((words) => note("warning", `⚑ ${words}`)),
    );
    redraw(
      parts.weighed,
      tiles(
        figures,
        (picked) => this.select(picked.id),
        (each) => each.id === this.current,
      ),
      visit.only && button("Show the whole tray", widen),
      el(
        "p",
        { className: "small quiet" },
        "Tap any figure to weigh it. ● means on this tablet, not yet sent.",
      ),
    );
  }

  drawFigure(figure, figures) {
    const digits = /^\d{0,2}$/.test(this.typed) && this.typed.padEnd(3, "_");
    const place = figures.findIndex((each) => each.id === figure.id) + 1;
    return [
      jersey(figure),
      el(
        "div",
        {},
        el("h3", {}, figure.name, figure.notes.length > 0 && " ⚑"),
        el("p", {}, `${place} of ${figures.length}`),
        el("p", {}, `Limit ${decimal(this.limit(figure))} g`),
      ),
      el("p", { className: "digits" }, digits ? `${digits[0]}.${digits.slice(1)}` : this.typed),
    ];
  }

  drawEnd() {
    return [el("h3", {}, "Weighing done"), button("Go on to the checks", this.visit.next, "bright")];
  }

  drawQuery() {
    return el(
      "div",
      { className: "note warning row spread" },
      el("p", {}, `Really ${decimal(this.queried)} g?`),
      button("Type it again", () => this.select(this.current), ""),
      button("Record it", () => this.record(this.queried)),
    );
  }
}

export const weighingStep = (visit) => new Weighing(visit);
