// Draws a game on the markup of games/live/board.html.
import { face, isRunning, mainClock, onBoardTime, reading, warned } from "./rules/readings.js";

const CUE_MS = 4000;
const MOVES_ON = ["try", "kickoff", "run", "pass", "punt", "turnover", "end_period", "second_half"];
const seconds = (clock, now) => Math.ceil(reading(clock, now) / 1000);

export function periodName(period) {
  return (
    ["1st quarter", "2nd quarter", "3rd quarter", "4th quarter", "overtime"][period - 1] ??
    `overtime ${period - 4}`
  );
}

// The words of a mark that a clock has just passed.
export function cueOf(game, now) {
  if (game.over || game.closed) return "";
  for (const name of ["closing", "game", "timeout", "half_time", "passing", "play"]) {
    const clock = game.clocks[name];
    if (!clock || clock.running_since === null) continue;
    const elapsed = now - clock.running_since;
    for (const { remaining_ms: mark, words } of clock.cues) {
      const due = clock.remaining_ms - mark;
      if (due > 0 && mark >= clock.stops_at_ms && elapsed >= due && elapsed < due + CUE_MS) return words;
    }
  }
  return "";
}

function mainFace(clocks, now) {
  if (clocks.mode === "plays") return [String(clocks.plays_left), "plays left"];
  const left = reading(clocks[mainClock(clocks, now)], now);
  if (onBoardTime(clocks, now)) return [(left / 1000).toFixed(1), left ? "board time" : "time is up"];
  return [face(left), !left ? "time is up" : warned(clocks, now) ? "after the warning" : ""];
}

function secondClock({ clocks }, now) {
  const shown = (secondName, clock) => ({ secondName, second: String(seconds(clock, now)) });
  if (isRunning(clocks.timeout, now)) return shown("Timeout", clocks.timeout);
  if (clocks.passing.running_since !== null) return shown("Pass", clocks.passing);
  return clocks.play.running_since === null ? {} : shown("Play", clocks.play);
}

function timeOf(game, now) {
  if (game.closed) return { clock: game.result ? "Final" : "Void" };
  if (game.over) return { period: game.signers.length ? "Not yet signed" : "", clock: "Over" };
  if (game.clocks.half_time && !game.suspended)
    return { period: "Halftime", clock: face(reading(game.clocks.half_time, now)) };
  const [clock, remark] = mainFace(game.clocks, now);
  const period = game.suspended ? "Suspended" : [periodName(game.period), remark].filter(Boolean).join(", ");
  return { period, clock, ...secondClock(game, now) };
}

function footOf(game) {
  if (game.result) return game.result.text;
  if (game.over || game.period > 4) return [game.situation, game.ending].join(" ").trim();
  if (game.situation) return game.situation;
  // A score is news only until something else is played.
  const last = game.lines.findLast(({ type, points }) => points.some(Boolean) || MOVES_ON.includes(type));
  return last?.type === "try" || last?.points.some(Boolean) ? last.text : "";
}

function readout(game, now) {
  const words = { title: game.title, foot: footOf(game), cue: cueOf(game, now), ...timeOf(game, now) };
  for (const side of ["home", "visitor"]) {
    const left = game.clocks.timeouts_left[side];
    const marks = `${left} timeout${left === 1 ? "" : "s"}${game.possession === side ? "\n●\u00a0Ball" : ""}`;
    words[`${side}Name`] = game.names[side];
    words[`${side}Score`] = String((game.result ?? game.outcome ?? game)[`${side}_score`]);
    words[`${side}Marks`] = game.over || game.closed ? "" : marks;
  }
  return words;
}

export function say(node, text = "") {
  if (node.textContent !== text) node.textContent = text;
}

// With no game, `idle` is shown as the title.
export function drawScoreboard(root, game, now, { idle = "", shorten } = {}) {
  const words = game ? readout(game, now) : { title: idle, foot: "No game on this board yet." };
  if (shorten) words.foot = shorten(words.foot);
  for (const node of root.querySelectorAll("[data-show]")) say(node, words[node.dataset.show]);
  for (const image of root.querySelectorAll("[data-badge]")) {
    const badge = game?.badges?.[image.dataset.badge];
    image.hidden = !badge;
    if (badge && image.getAttribute("src") !== badge) image.src = badge;
  }
}

export function showLink(root, linked) {
  say(root.querySelector("[data-link]"), linked ? "" : "Reconnecting…");
}
