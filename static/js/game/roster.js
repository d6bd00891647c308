// The figures that can be named on this sheet. Each is { number }, and has an id and a name if it is on a roster.
import { button, el } from "../dom.js";
import { openDialog } from "./dialog.js";

const keyOf = ({ id, number }) => id ?? number;
export const nameOf = (figure) => figure.name ?? `Number ${figure.number}`;
export const sameFigure = (one, two) => Boolean(one && two) && keyOf(one) === keyOf(two);

// The fields that name it in an event.
export const naming = (role, figure) => (figure ? { [role]: figure.number, [`${role}_id`]: figure.id } : {});

export function chip(figure, onclick, chosen = false) {
  const look = figure.uniform ?? "dark";
  const jersey = el("span", { className: `jersey ${look}` }, figure.number);
  if (figure.colors?.length) [jersey.style.background, jersey.style.color] = figure.colors;
  const properties = { type: "button", className: "chip", ariaLabel: nameOf(figure), onclick };
  return el("button", { ...properties, ariaPressed: String(chosen) }, jersey);
}

export class Roster {
  constructor(sheet, side) {
    Object.assign(this, { sheet, side, listed: sheet.setup.rosters[side] });
  }

  // Those that may be on the field, most used first.
  get figures() {
    const { game, setup } = this.sheet;
    const agreed = game.pregame[`${this.side}_uniform`]?.toLowerCase().match(/dark|white/)?.[0];
    const worn = agreed ?? setup.uniforms[this.side];
    const all = this.all;
    const wears = ({ uniform }) => !uniform || uniform === worn;
    const dressed = all.some(({ uniform }) => uniform === worn) ? all.filter(wears) : all;
    const special = (figure) => Number(Boolean(figure.throws || figure.kicks));
    const touches = (figure) => this.#count(figure, "carries", "catches", "takeaways", "tackles");
    return dressed.sort((one, two) => touches(two) - touches(one) || special(one) - special(two));
  }

  get all() {
    const { game, setup } = this.sheet;
    const fallen = setup.rules["ballast.disqualifies"] ? game.fallen_ballast : [];
    const out = fallen.filter(({ fields }) => fields.side === this.side);
    const barred = out.map(({ fields }) => fields.figure_id ?? fields.figure);
    const numbers = new Set([...Object.keys(game.stats[this.side].figures), ...this.#typed]);
    const all = this.listed ?? [...numbers].map((number) => ({ number }));
    return all.filter((figure) => !barred.includes(keyOf(figure)));
  }

  // The one last chosen, or else the one that has thrown most, or else the team's only thrower.
  get passer() {
    const chosen = this.sheet.notes[`${this.side} passer`];
    const passed = this.all.filter((figure) => this.#count(figure, "passes"));
    passed.sort((one, two) => this.#count(two, "passes") - this.#count(one, "passes"));
    return this.all.find((figure) => keyOf(figure) === chosen) ?? passed[0] ?? this.#only("throws");
  }

  set passer(figure) {
    this.sheet.note(`${this.side} passer`, keyOf(figure));
  }

  get kicker() {
    return this.#only("kicks");
  }

  // With no roster, a number that is typed once is a figure from then on.
  byNumber(number) {
    if (!this.listed && !this.#typed.includes(number))
      this.sheet.note(`${this.side} numbers`, [...this.#typed, number]);
    return [...this.figures, ...this.all].find((figure) => figure.number === number);
  }

  get #typed() {
    return this.sheet.notes[`${this.side} numbers`] ?? [];
  }

  #only(gift) {
    const gifted = this.all.filter((figure) => figure[gift]);
    return gifted.length === 1 ? gifted[0] : undefined;
  }

  #count(figure, ...stats) {
    const { stats: sent, lines } = this.sheet.game;
    const { figures, figure_ids } = sent[this.side];
    const label = Object.keys(figures).find((each) => (figure_ids[each] ?? each) === keyOf(figure));
    const counted = stats.reduce((sum, stat) => sum + (figures[label]?.[stat] ?? 0), 0);
    if (stats.includes("passes")) return counted;
    const unsent = lines.filter(({ unsent, fields }) => unsent && fields.side === this.side);
    const carriers = unsent.map(({ type, fields }) =>
      type === "run" ? (fields.figure_id ?? fields.figure) : (fields.receiver_id ?? fields.receiver),
    );
    return counted + carriers.filter((key) => key === keyOf(figure)).length;
  }
}

// `groups` are [heading, figures, what to do with the one chosen].
export function pickFigure(title, groups, ...more) {
  const rows = groups.map(([heading, figures, then]) => {
    const choose = (figure) => () => {
      dialog.close();
      then(figure);
    };
    const chips = figures.map((figure) => chip(figure, choose(figure)));
    const list = el("div", { className: "chips", role: "group", ariaLabel: heading }, chips);
    return el("div", { className: "stack tight" }, el("h3", {}, heading), list);
  });
  const dialog = openDialog(
    title,
    ...rows,
    ...more,
    button("Cancel", () => dialog.close(), "bare"),
  );
}
