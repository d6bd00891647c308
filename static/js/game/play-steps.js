// The steps by which a play is logged. Most end with a tap on the field.
import { flagStep } from "./flag-steps.js";
import { offerOthers } from "./other-entries.js";
import { key } from "./pad.js";
import { chip, naming, pickFigure, Roster, sameFigure } from "./roster.js";
import { GOAL, other } from "./rules/ball.js";
import { yardLine } from "./rules/wording.js";

const CHIP_PLACES = 18;
const opens = (pad, makeStep) => () => pad.open(makeStep);
const flagKey = (pad) => key("Flag", opens(pad, flagStep), { look: "bright", hotkey: "F" });
const otherKey = (pad) => key("Other…", () => offerOthers(pad), { hotkey: "O" });

// What can come next, in a game whose plays are being logged.
export function firstStep(pad) {
  const { game } = pad.sheet;
  const { ball } = game;
  if (game.try_pending) return { keys: [...tryKeys(pad), flagKey(pad), otherKey(pad)] };
  if (ball.due) {
    const [score, side] = ball.due;
    const record = key(`Record the ${score}`, () => pad.record(score, { side }), { look: "wide" });
    return { keys: [record, flagKey(pad), otherKey(pad)] };
  }
  if (ball.kick_from !== null) return kickoffStep(pad);
  if (ball.spot === null) return placeStep(ball.side ?? "home")(pad);
  const { side } = ball;
  const passer = naming("figure", new Roster(pad.sheet, side).passer);
  const incomplete = () => pad.record("pass", { side, result: "incomplete", ...passer });
  return {
    hint: "First tap Run, Pass or another play, and then the field.",
    keys: [
      key("Run", opens(pad, runStep(side)), { look: "", hotkey: "R" }),
      key("Pass", opens(pad, passStep(side)), { look: "", hotkey: "P" }),
      key("Incomplete", incomplete, { look: "", hotkey: "I" }),
      key("Sack", opens(pad, sackStep), { hotkey: "S" }),
      key("Turnover", opens(pad, turnoverStep), { hotkey: "T" }),
      flagKey(pad),
      key("Punt", opens(pad, puntStep), { hotkey: "N" }),
      key("Field goal", opens(pad, fieldGoalStep), { hotkey: "G" }),
      otherKey(pad),
    ],
  };
}

export function tryKeys(pad, then = () => {}) {
  const side = pad.sheet.game.try_pending;
  const kicker = naming("figure", new Roster(pad.sheet, side).kicker);
  const record = (points, figure) => () => {
    pad.record("try", { side, points, ...figure });
    then();
  };
  return [
    key("Kick is good", record(1, kicker), { look: "", hotkey: "1" }),
    key("Run/pass good", record(2), { look: "", hotkey: "2" }),
    key("Try failed", record(0), { look: "", hotkey: "0" }),
  ];
}

// The part of a step that takes the spot at which `side` ended up with the ball.
function takesSpot(pad, side, onSpot, ownEndZone = "Touchback") {
  const { names, ball } = pad.sheet.game;
  const readout = (x) => {
    const spot = pad.spotFor(side, x);
    if (spot % GOAL === 0) return spot ? "Touchdown" : ownEndZone;
    const place = `${names[side]} at ${yardLine(side, spot, names)}`;
    if (ball.side !== side || ball.spot === null) return place;
    return `${spot < ball.spot ? "Loss" : "Gain"} of ${Math.abs(spot - ball.spot)}: ${place}`;
  };
  return { readout, onSpot: (x) => onSpot(pad.spotFor(side, x)) };
}

// The part of a step that offers a side's figures. `choice.figure` is the one chosen.
export function offersFigures(pad, side, choice, before = []) {
  const roster = new Roster(pad.sheet, side);
  const choose = (figure) => {
    choice.figure = figure;
    choice.digits = undefined;
    if (figure && choice.onChosen) choice.onChosen(figure);
    else pad.draw();
  };
  const onNumber = (number) => choose(roster.byNumber(number));
  if (choice.digits !== undefined) return { keys: numberKeys(pad, choice, onNumber), look: "digits keypad" };
  const places = CHIP_PLACES - 2 * before.length - 2;
  const figures = roster.figures.slice(0, places);
  if (choice.figure && !figures.some((figure) => sameFigure(figure, choice.figure)))
    figures.splice(places - 1, 1, choice.figure);
  const chips = figures.map((figure) => {
    const chosen = sameFigure(figure, choice.figure);
    return chip(figure, () => choose(chosen ? undefined : figure), chosen);
  });
  const type = () => {
    choice.digits = "";
    pad.draw();
  };
  const everyone = () => pickFigure("Which figure?", [[pad.sheet.game.names[side], roster.all, choose]]);
  const more = roster.listed ? key("All figures", everyone) : key("New number", type);
  return { keys: [...chips, ...before, more], look: "figures", onNumber };
}

// The console's own, so that the device's keyboard never covers the field.
function numberKeys(pad, choice, onNumber) {
  const type = (digits) => () => {
    choice.digits = digits.slice(0, 3);
    pad.draw();
  };
  const done = () => (choice.digits ? onNumber(choice.digits) : type("")());
  return [
    ...[..."1234567890"].map((digit) => key(digit, type(choice.digits + digit))),
    key("Clear", type("")),
    key(`Use number ${choice.digits}`, done, { look: "rest", disabled: !choice.digits }),
  ];
}

// A number that is typed and not confirmed is meant all the same.
const chosenIn = (pad, side, { figure, digits }) =>
  digits ? new Roster(pad.sheet, side).byNumber(digits) : figure;

// It matters only to a clock that stops between plays.
function outOfBoundsKey(pad, choice) {
  const { mode, continuous } = pad.sheet.game.clocks;
  if (mode !== "timed" || continuous) return [];
  const toggle = () => {
    choice.out = !choice.out;
    pad.draw();
  };
  return [Object.assign(key("Out of bounds", toggle), { ariaPressed: String(Boolean(choice.out)) })];
}

function carryStep(pad, side, choice, who, record, before = []) {
  const onSpot = (spot) => {
    const yards = spot - pad.sheet.game.ball.spot;
    record({ side, spot, yards, out_of_bounds: choice.out || undefined }, chosenIn(pad, side, choice));
  };
  return {
    prompt: choice.figure
      ? `Tap where #${choice.figure.number} stopped.`
      : `Tap the ${who} if you like, then the spot.`,
    ...offersFigures(pad, side, choice, [...before, ...outOfBoundsKey(pad, choice)]),
    ...takesSpot(pad, side, onSpot, "Safety"),
  };
}

function runStep(side, choice = {}) {
  return (pad) =>
    carryStep(pad, side, choice, "carrier", (fields, carrier) => {
      pad.record("run", { ...fields, ...naming("figure", carrier) }, naming("figure", carrier));
    });
}

function passStep(side, choice = {}) {
  return (pad) => {
    const { passer } = new Roster(pad.sheet, side);
    const change = opens(pad, passerStep(side, passStep(side, choice)));
    const record = (fields, receiver) => {
      const figures = { ...naming("figure", passer), ...naming("receiver", receiver) };
      pad.record("pass", { ...fields, result: "complete", ...figures }, naming("figure", receiver));
    };
    const passerKey = key(passer ? `Passer: ${passer.number}` : "Passer?", change, { hotkey: "P" });
    return carryStep(pad, side, choice, "receiver", record, [passerKey]);
  };
}

function passerStep(side, next, choice = {}) {
  return (pad) => {
    choice.onChosen = (figure) => {
      new Roster(pad.sheet, side).passer = figure;
      pad.open(next);
    };
    return { prompt: "Who is passing? It will be remembered.", ...offersFigures(pad, side, choice) };
  };
}

function sackStep(pad) {
  const { side, spot: line } = pad.sheet.game.ball;
  const passer = naming("figure", new Roster(pad.sheet, side).passer);
  const onSpot = (spot) => {
    const fields = { side, spot, yards: spot - line, ...passer };
    // A passer who is stopped past the line has run.
    if (spot > line) pad.record("run", fields, passer);
    else pad.record("pass", { ...fields, result: "sack" });
  };
  const focus = { side, spot: line - 10 };
  return { prompt: "Tap where the passer was stopped.", focus, ...takesSpot(pad, side, onSpot, "Safety") };
}

function turnoverStep(pad) {
  return {
    prompt: "How was the ball lost?",
    keys: [
      key("Interception", opens(pad, takeawayStep("interception")), { look: "", hotkey: "I" }),
      key("Fumble", opens(pad, takeawayStep("fumble")), { look: "", hotkey: "F" }),
    ],
    look: "pairs",
  };
}

function takeawayStep(result, choice = {}) {
  return (pad) => {
    const { names, ball } = pad.sheet.game;
    const takers = other(ball.side);
    const passer = result === "interception" && new Roster(pad.sheet, ball.side).passer;
    const onSpot = (spot) => {
      const taker = chosenIn(pad, takers, choice);
      const fields = {
        side: ball.side,
        result,
        spot,
        ...naming("figure", passer),
        ...naming("taker", taker),
      };
      pad.record("turnover", fields, naming("figure", taker));
    };
    return {
      prompt: `Tap where ${names[takers]} ended up with the ball.`,
      focus: { side: takers, spot: GOAL - ball.spot - 8 },
      ...offersFigures(pad, takers, choice),
      ...takesSpot(pad, takers, onSpot),
    };
  };
}

// `landing` is where the receivers are likely to end up.
function kickStep(pad, type, kickers, landing, keys) {
  const { names } = pad.sheet.game;
  const receivers = other(kickers);
  const focus = { side: receivers, spot: landing - 7 };
  const record = (result) => (spot) => pad.record(type, { side: kickers, result, spot });
  const recovered = () => ({
    prompt: `Tap where ${names[kickers]} recovered it.`,
    focus: type === "kickoff" ? { side: kickers, spot: 45 } : focus,
    ...takesSpot(pad, kickers, record("kept")),
  });
  return {
    prompt: `${type === "punt" ? "Punt" : "Kickoff"}: tap where ${names[receivers]} ended up with the ball.`,
    focus,
    keys: [
      ...keys.map(([label, result, hotkey]) => key(label, () => record(result)(), { hotkey })),
      key("Kickers recover", opens(pad, recovered), { hotkey: "K" }),
    ],
    ...takesSpot(pad, receivers, record("returned")),
  };
}

function kickoffStep(pad) {
  const endings = [
    ["Touchback", "touchback", "T"],
    ["Out of bounds", "out_of_bounds", "B"],
  ];
  const step = kickStep(pad, "kickoff", other(pad.sheet.game.ball.side), 28, endings);
  return { ...step, keys: [...step.keys, flagKey(pad), otherKey(pad)] };
}

function puntStep(pad) {
  const { side, spot } = pad.sheet.game.ball;
  const endings = [
    ["Touchback", "touchback", "T"],
    ["Flew off the side", "flew_out", "B"],
  ];
  return kickStep(pad, "punt", side, GOAL - spot - 33, endings);
}

function fieldGoalStep(pad) {
  const { names, ball } = pad.sheet.game;
  const { side } = ball;
  const kicker = naming("figure", new Roster(pad.sheet, side).kicker);
  const returned = () => ({
    prompt: `Tap where ${names[other(side)]} ended up with the ball.`,
    focus: { side: other(side), spot: 15 },
    ...takesSpot(pad, other(side), (spot) => pad.record("missed_field_goal", { side, spot })),
  });
  return {
    prompt: `Field goal by ${names[side]}.`,
    keys: [
      key("Good", () => pad.record("field_goal", { side, ...kicker }), { look: "", hotkey: "G" }),
      key("No good", () => pad.record("missed_field_goal", { side }), { look: "", hotkey: "N" }),
      key("Missed and returned", opens(pad, returned), { hotkey: "R" }),
    ],
  };
}

export function placeStep(side) {
  return (pad) => {
    const { names } = pad.sheet.game;
    const place = (spot) => pad.record("spot", { side, spot: Math.max(1, Math.min(GOAL - 1, spot)) });
    const swap = key(`${names[other(side)]} has it`, opens(pad, placeStep(other(side))), {
      look: "plain wide",
    });
    return {
      prompt: `Tap where ${names[side]} has the ball, for a first down.`,
      keys: [swap, ...(pad.isOpen ? [] : [flagKey(pad), otherKey(pad)])],
      look: "pairs",
      ...takesSpot(pad, side, place, "The 1-yard line"),
    };
  };
}
