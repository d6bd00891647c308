// Turns that have been played: both calls, the dice and what came of them.
import { el } from "../dom.js";
import { cell, cellFor, isCard, nameOf, playOf } from "./cells.js";

// The squares of a three-by-three grid that hold a pip, for each face.
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const KICKS = { punt: "Punt", field_goal: "Field goal" };

function die(face) {
  const squares = Array.from({ length: 9 }, (_, place) =>
    el("i", { className: PIPS[face].includes(place) ? "pip" : "" }),
  );
  const node = el("span", { className: "strategy-die" }, squares);
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", `A die showing ${face}`);
  return node;
}

function calledCard(team, mark, name) {
  return el(
    "span",
    { className: "strategy-card" },
    el("small", {}, team),
    el("b", {}, mark),
    el("span", {}, name),
  );
}

function matchup(turn, names, charts) {
  const sides = Object.keys(turn.calls);
  const defense = sides.find((side) => isCard(turn.calls[side]));
  if (!defense) return null;
  const offense = sides.find((side) => side !== defense);
  const [play, card] = [turn.calls[offense], turn.calls[defense]];
  const chart = charts[turn.state.teams[offense].chart];
  const result = cellFor(play, card, chart);
  return el(
    "div",
    { className: "strategy-matchup" },
    calledCard(names[offense], playOf(play) ?? "", KICKS[play] ?? nameOf(play, chart)),
    result ? cell(result) : el("span", { className: "strategy-versus" }, "vs"),
    calledCard(names[defense], card, nameOf(card, chart)),
  );
}

export function revealed(turn, names, charts) {
  const rolls = turn.dice.map((roll) => el("span", { className: "strategy-roll" }, roll.map(die)));
  const text = turn.lines.join(" ");
  return el(
    "div",
    { className: "strategy-turn" },
    matchup(turn, names, charts),
    el("p", { className: text.includes("!") ? "is-big" : "" }, rolls, el("span", {}, text)),
  );
}

export function logLine(turn) {
  const calls = Object.values(turn.calls);
  const [play, card] = [calls.map(playOf).find(Boolean), calls.find(isCard)];
  const dice = turn.dice.length ? `Dice: ${turn.dice.map((roll) => roll.join("+")).join(", ")}` : "";
  return el(
    "li",
    {},
    el("span", { className: "main" }, turn.lines.join(" ")),
    el(
      "span",
      { className: "small quiet" },
      [play && `${play} vs ${card}`, dice].filter(Boolean).join(" · "),
    ),
  );
}
