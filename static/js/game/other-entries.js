// What a referee logs less often, and the ways of touching up the last play.
import { button, el } from "../dom.js";
import { ask } from "./ask.js";
import { openDialog } from "./dialog.js";
import { key } from "./pad.js";
import { offersFigures, placeStep, tryKeys } from "./play-steps.js";
import { naming, pickFigure, Roster } from "./roster.js";
import { GOAL, other } from "./rules/ball.js";
import { PLAYS } from "./rules/tally.js";

const SIDES = ["home", "visitor"];

function lastEntry({ game, setup }) {
  return game.lines.findLast(({ type }) => !setup.timekeeping.includes(type));
}

// The entry that ended the game, if that was the end of a period.
export function endOfPeriod(sheet) {
  const line = lastEntry(sheet);
  return sheet.game.over && line?.type === "end_period" ? line : null;
}

function amend(sheet, { id, type, fields }, changes) {
  sheet.log("correct", { target: id, new_type: type, new_fields: { ...fields, ...changes } });
}

// What moves the ball by a yard across the screen, if the last entry was a tap on the field.
export function nudgeOf(pad, yards) {
  const { sheet } = pad;
  const line = lastEntry(sheet);
  const placed = line && [...PLAYS, "spot"].includes(line.type) && line.fields.spot % GOAL;
  if (!placed || pad.isOpen || sheet.game.closed || !sheet.mayChange(line)) return null;
  const { side, spot: was, result } = line.fields;
  const holder = ["run", "pass", "spot"].includes(line.type) || result === "kept" ? side : other(side);
  const spot = pad.spotFor(holder, pad.spotFor(holder, was) + yards);
  const gain = "yards" in line.fields ? { yards: line.fields.yards + spot - was } : {};
  if (spot % GOAL === 0 || (result === "sack" && gain.yards > 0)) return null;
  return () => amend(sheet, line, { spot, ...gain });
}

function tacklerStep(line, choice = {}) {
  return (pad) => {
    choice.onChosen = (figure) => {
      pad.close();
      amend(pad.sheet, line, { ...naming("tackler", figure), tackler_name: undefined });
    };
    return { prompt: "Who made the tackle?", ...offersFigures(pad, other(line.fields.side), choice) };
  };
}

export function offerBallast(sheet) {
  const { names } = sheet.game;
  const listed = SIDES.filter((side) => sheet.setup.rosters[side]);
  const groups = listed.map((side) => [
    names[side],
    new Roster(sheet, side).figures,
    (figure) => sheet.log("fallen_ballast", { side, ...naming("figure", figure), figure_name: figure.name }),
  ]);
  const byNumber = SIDES.map((side) =>
    button(`Another of ${names[side]}`, () => ask(sheet, "fallen_ballast", { side })),
  );
  pickFigure("Whose figure dropped ballast?", groups, el("div", { className: "keys" }, byNumber));
}

export function offerOthers(pad) {
  const { sheet } = pad;
  const { ball } = sheet.game;
  const line = lastEntry(sheet);
  const tackled = ["run", "pass"].includes(line?.type) && line.fields.result !== "incomplete";
  const choice = (label, act) =>
    button(label, () => {
      dialog.close();
      act();
    });
  const distance = ball.spot === null ? undefined : ball.line_to_gain - ball.spot;
  const keys = [
    tackled && choice("Add the tackler", () => pad.open(tacklerStep(line))),
    choice("Place the ball", () => pad.open(placeStep(ball.side ?? "home"))),
    choice("Fix the down", () => ask(sheet, "spot", { ...ball, distance })),
    choice("Fallen ballast", () => offerBallast(sheet)),
    choice("Teams changed ends", () => sheet.note("flipped", !sheet.notes.flipped)),
    choice("Keep the score only", () => sheet.keepPlays(false)),
  ];
  const dialog = openDialog(
    "Other entries",
    el("div", { className: "keys" }, keys),
    button("Cancel", () => dialog.close(), "bare"),
  );
}

export function timeoutStep(pad) {
  const { names, clocks } = pad.sheet.game;
  const keys = SIDES.map((side) => {
    const left = clocks.timeouts_left[side];
    const call = () => {
      pad.close();
      pad.sheet.log("timeout", { side });
    };
    return key(names[side], call, { look: "", detail: `${left} left`, disabled: !left });
  });
  return { prompt: "Who called the timeout?", keys, look: "pairs" };
}

// A try is played even after time has run out, so it is not passed over without asking.
export function endPeriod(pad) {
  const { sheet } = pad;
  const end = () => sheet.game.over || pad.record("end_period");
  if (!sheet.game.try_pending) return end();
  pad.open(() => ({
    prompt: `${sheet.game.names[sheet.game.try_pending]} has not had its try. How did it go?`,
    keys: [...tryKeys(pad, end), key("End it without the try", end, { look: "plain wide" })],
  }));
}
