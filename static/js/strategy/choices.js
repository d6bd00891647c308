// What a coach is asked, and the calls to choose from.
import { el } from "../dom.js";
import { minutes } from "./board.js";
import { isCard, nameOf, playOf, rowOf } from "./cells.js";

const LABELS = {
  agree: "This game counts",
  receive: "Receive",
  kick: "Kick",
  kickoff: "Kick deep",
  onside: "Onside kick",
  accept: "Take the penalty",
  decline: "Take the play",
  extra_point: "Kick the extra point",
  two_points: "Go for two",
  punt: "Punt",
  field_goal: "Field goal",
  play_on: "Let it run",
  timeout: "Timeout",
  end_game: "End the game",
};
const PROMPTS = {
  agree: "Ready to play?",
  chart: "Choose your offense",
  receive: "Receive or kick?",
  kickoff: "Your kickoff",
  penalty: "Flag on the play",
  try: "Your try",
  clock: "Stop the clock?",
  end: "That's the game",
};
const HINTS = {
  agree: "Once both sides agree, the result stands.",
  chart: "You keep it for the whole game.",
  end: "The result is official once both sides end the game.",
};

export function promptFor(state, side) {
  return PROMPTS[state.phase] ?? (state.offense === side ? "Call your play" : "Call your defense");
}

export function hintFor(state, side) {
  if (state.phase in PROMPTS) return HINTS[state.phase] ?? "";
  return state.offense === side
    ? "Each row shows your result against cards A to J."
    : "Each row shows what plays 1 to 20 would gain, so red is good for you.";
}

export function labelOf(call, state, charts) {
  if (call in LABELS) return LABELS[call];
  if (call in charts) return charts[call].name;
  const name = nameOf(call, charts[state.teams[state.offense]?.chart]);
  const key = playOf(call) ?? call;
  return name ? `${key} ${name}` : `${isCard(call) ? "Card" : "Play"} ${key}`;
}

function detailOf(call, state) {
  if (call === "timeout") return `stops the clock at ${minutes(state.clock)}`;
  if (call === "field_goal") return `from the ${100 - state.ball.spot}`;
  return "";
}

export function option({ side, call, label }, state, charts) {
  const chart = charts[state.teams[state.offense]?.chart];
  const row = chart ? rowOf(call, chart) : [];
  const detail = detailOf(call, state);
  return el(
    "label",
    { className: `strategy-option${row.length ? " has-row" : ""}` },
    el("input", { type: "radio", name: "call", value: `${side} ${call}` }),
    el("span", { className: "strategy-label" }, label, detail && el("small", {}, ` ${detail}`)),
    row.length > 0 && el("span", { className: "strategy-row" }, row),
  );
}

// Timeouts and kicks come first, where nobody has to scroll for them.
export function inOrder(calls, phase) {
  if (phase !== "down") return calls;
  const isPlain = (call) => isCard(call) || playOf(call);
  return [...calls.filter((call) => !isPlain(call)).reverse(), ...calls.filter(isPlain)];
}
