// Weighing in tray order. Three digits are hundredths of a gram and need no Enter; a number with a point does.
import { button, el } from "../dom.js";
import { needsLook } from "./figures.js";
import { jersey, keypad, note, problemsOf, redraw, tiles } from "./parts.js";
import { decimal, doubtful, OTHER_WEIGHTS, read } from "./readings.js";
import { judge, WEIGHT } from "./verdicts.js";

const KEYS = [..."789456123.0", "Backspace", "Enter"];
const LONGEST_LINE = 40;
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

const setToGrams = (unit) => ["error", `✕ The scale is set to ${unit}. Switch it to grams and weigh again.`];

class Weighing {
  // All that has been typed, or sent by a scale, as in ST,GS,+  3.21 g.
  line = "";
  // Whether the line before this one gave a weight.
  justOffered = false;
  // A weight that looks like a slip, until the official confirms it.
  queried = null;
  // A message in place of the last weight's verdict.
  said = ["", "Type 328 for 3.28 g."];
  // The weights recorded on this screen, as they were queued.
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
    // Or a space in a scale's line would press whichever button was last tapped.
    this.node.onclick = (click) => click.detail && document.activeElement.blur();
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
    const key = event.key === "Tab" ? "Enter" : event.key;
    if (key.length > 1 && !["Enter", "Backspace"].includes(key)) return;
    // Until a line has begun, these work the buttons as on any page.
    if (!this.line && ["Enter", " "].includes(key)) return;
    event.preventDefault();
    // Or the Enter that a scale sends after a weight would press whichever button was last used.
    document.activeElement.blur();
    this.press(key);
  }

  // Returns whether the key finished a line.
  press(key) {
    if (key === "Backspace") this.line = this.line.slice(0, -1);
    else if (key !== "Enter") this.line = (this.line + key).slice(0, LONGEST_LINE);
    // Some scales pad with zeros, as in 003.28.
    const threeDigits = /^(?!00)\d{3}$/.test(this.line);
    const finished = threeDigits || (key === "Enter" && this.line !== "");
    if (finished) {
      const { line } = this;
      this.line = "";
      this.offer(threeDigits ? `${line[0]}.${line.slice(1)}` : line.trim());
    }
    this.draw();
    return finished;
  }

  offer(text) {
    // The end of a line whose number was already taken: 3410 mg, or a unit sent after a Tab.
    const lateUnit = /^\d? *([a-z]+)$/.exec(text.toLowerCase())?.[1];
    if (this.justOffered && OTHER_WEIGHTS.includes(lateUnit)) return this.refuseLateUnit(lateUnit);
    this.justOffered = false;
    if (lateUnit === "g" && text.length === 1) return;
    if (!this.figure || this.queried) return;
    const { value, unsettled, wrongUnit } = read(text);
    const { lastCheck, scale } = this.visit.hall;
    if (lastCheck?.passed === false) {
      this.said = ["error", `✕ Not recorded. ${scale} must pass a check first, under All teams.`];
      return;
    }
    if (unsettled) this.said = ["error", "✕ The scale had not settled. Send it again."];
    else if (wrongUnit) this.said = setToGrams(wrongUnit);
    else if (!value) this.said = ["error", `✕ “${text}” is not a weight. Type it again.`];
    else if (doubtful(value, this.limit(this.figure))) this.queried = value;
    else this.record(value);
    this.justOffered = Boolean(value);
  }

  refuseLateUnit(unit) {
    if (this.queried) this.select(this.current);
    else this.undo();
    this.said = setToGrams(unit);
  }

  record(value) {
    const { figure, visit } = this;
    const readings = { [WEIGHT]: decimal(value) };
    history.replaceState([...weighedNow(), figure.id], "");
    this.recorded.push(visit.hall.inspect(visit.team, figure, { readings }, `${decimal(value)} g`).body);
    this.said = null;
    this.advance();
  }

  // Worked out at each draw, since the server's answer can bring news of the figure.
  lastVerdict() {
    const last = this.recorded.at(-1);
    const figure = this.visit.tray.find((each) => each.id === last.figure);
    if (!figure) return ["warning", "That figure has been taken off the roster."];
    const { value } = read(last.readings[WEIGHT]);
    const limit = this.limit(figure);
    const weight = `${figure.name}: ${decimal(value)} g`;
    const outcome = judge({ rule: WEIGHT, value, limit, least: 0 }, figure.waived);
    if (figure.outdated.includes(last.id))
      return ["error", `✕ ${weight} does not count. Tap it to weigh it again`];
    if (outcome === "failed")
      return ["error", `✕ ${weight} fails, ${decimal(value - limit)} g over ${decimal(limit)} g`];
    if (figure.barred) return ["warning", `${weight} is fine, but the figure is barred`];
    if (needsLook(figure)) return ["warning", `${weight} is fine, but it is out until seen under Checks`];
    if (figure.disputed) return ["warning", `${weight} is disputed. Tap it to weigh it again`];
    return ["good", `✓ ${weight} ${outcome === "waived" ? "is within its waiver" : "passes"}`];
  }

  // Those weighed on this screen that turned out to have been changed or called back.
  outdated() {
    const lost = (figure) => this.recorded.some(({ id }) => figure.outdated.includes(id));
    return this.figures.filter((figure) => figure.id !== this.current && !figure.weighed && lost(figure));
  }

  advance() {
    this.select(this.after(this.current));
  }

  undo() {
    const { visit } = this;
    const last = this.recorded.pop();
    const figure = visit.tray.find((each) => each.id === last.figure);
    this.said = ["warning", "That figure has been taken off the roster."];
    if (!figure) return this.draw();
    visit.hall.inspect(visit.team, figure, { undoes: last.id }, "undo");
    history.replaceState(weighedNow().slice(0, -1), "");
    this.said = ["warning", `Took back ${last.readings[WEIGHT]} g for ${figure.name}.`];
    this.select(figure.id);
  }

  select(id) {
    Object.assign(this, { current: id, line: "", queried: null, justOffered: false });
    this.draw();
    const tray = this.parts.weighed;
    const tile = tray.querySelector("[aria-pressed=true]");
    if (tile) tray.scrollTop = tile.offsetTop - tray.clientHeight / 2 + tile.clientHeight / 2;
  }

  draw() {
    const { figure, figures, parts, visit } = this;
    redraw(parts.scale, figure ? this.drawFigure(figure, figures) : this.drawEnd());
    redraw(parts.verdict, this.queried ? this.drawQuery() : note(...(this.said ?? this.lastVerdict())));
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
      this.outdated().map((each) => note("error", `${each.name} must be weighed again. ${each.reason}`)),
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
    const digits = /^\d{0,2}$/.test(this.line) && this.line.padEnd(3, "_");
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
      el("p", { className: "digits" }, digits ? `${digits[0]}.${digits.slice(1)}` : this.line.slice(-7)),
    ];
  }

  drawEnd() {
    const left = this.figures.filter((figure) => !figure.weighed && !figure.barred).length;
    return [
      el("h3", {}, left ? `${left} still to weigh` : "Weighing done"),
      button("Go on to the checks", this.visit.toChecks, "bright"),
    ];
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
