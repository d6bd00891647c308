// Runs the referee's and the timekeeper's screens. The templates say what each control does:
//   data-log="touchdown"   Records that event, with the other data attributes (and data-with, as JSON) as fields.
//   data-ask="penalty"     Asks for its fields first.
//   data-if="open !over"   Shows it only while those flags hold.
//   data-say="ending"      Fills it with those words.

import { savePage } from "../memory.js";
import { showQueue } from "../queue-status.js";
import { ask } from "./ask.js";
import { workClocks } from "./clock-controls.js";
import { keepLocked } from "./lock.js";
import { other } from "./provisional.js";
import { workReferee } from "./referee.js";
import { drawScoreboard, periodName, say, showLink } from "./scoreboard.js";
import { openSheet } from "./sheet.js";
import { mainClock, onBoardTime, serverNow } from "./time.js";
import { figureOf } from "./words.js";

const DOUBLE_TAP_MS = 500;
const KEYS = "[data-log], [data-undo], [data-run-clock]";
const all = (selector) => document.querySelectorAll(selector);
const setup = JSON.parse(document.getElementById("setup").textContent);
const board = document.querySelector("[data-scoreboard]");
keepLocked();
const sheet = await openSheet(setup, (linked) => showLink(board, linked));
const isTimekeeping = ({ type }) => setup.timekeeping.includes(type);
const UNDOES = { clock: (game) => game.lines.findLast(isTimekeeping), sheet: (game) => game.undo.at(-1) };

// A figure has an id only if its team has a roster, and so can be rechecked.
function recheckOf({ lines, names }) {
  const { fields, unsent } = lines.findLast((line) => !isTimekeeping(line)) ?? {};
  if (!fields?.figure_id) return "";
  return `${names[fields.side]} ${figureOf(fields)} is queued for a recheck${unsent ? " once this is sent" : ""}.`;
}

function flagsOf(game, now) {
  const flags = {
    open: !game.closed,
    closed: game.closed,
    replaced: game.successor,
    withdrawal: game.withdrawal,
    started: game.started,
    over: game.over,
    suspended: game.suspended,
    playing: !game.closed && !game.over && !game.suspended,
    overtime: game.period > 4,
    kickoff: game.kickoff_due,
    counting: game.clocks.mode === "plays",
    stopping: game.clocks.mode === "timed" && !game.clocks.continuous,
    boardTime: onBoardTime(game.clocks, now),
    recheck: recheckOf(game),
    prompt: game.prompt,
    runOff: game.prompt?.type,
    due: game.ball.due,
    trying: game.try_pending,
  };
  for (const side of ["home", "visitor"]) {
    flags[`trying-${side}`] = game.try_pending === side;
    // The toss settles who receives, but whoever has the second-half choice may still choose to kick.
    flags[`receives-${side}`] = game.kickoff_due === "second_half" || game.possession !== other(side);
  }
  return flags;
}

function successorOf({ status, names }) {
  const known = !["waiting", "skipped"].includes(status);
  return known ? `The game is now ${names.home} v ${names.visitor}.` : "The game has no teams for now.";
}

function wordsOf(game) {
  const last = game.lines.findLast((line) => !isTimekeeping(line));
  const [score, scorer] = game.ball.due ?? [];
  const waiting = last?.unsent && sheet.queue.trouble ? ". Down and distance follow once this is sent." : "";
  return {
    ending: game.period > 4 || game.over || game.closed ? "" : game.ending,
    endPeriod: `End ${game.period > 4 ? "this overtime" : periodName(game.period)}`,
    withdrawal: game.withdrawal,
    successor: game.successor && successorOf(game.successor),
    recheck: recheckOf(game),
    prompt: game.prompt?.text,
    due: `Record the ${score} for ${game.names[scorer]}`,
    announcement: last
      ? last.text + waiting
      : "Logging plays is optional. Begin with the kickoff, or place the ball.",
  };
}

function draw() {
  const [game, now] = [sheet.game, serverNow()];
  const [flags, words] = [flagsOf(game, now), wordsOf(game)];
  const holds = (flag) => (flag.startsWith("!") ? !flags[flag.slice(1)] : flags[flag]);
  drawScoreboard(board, game, now);
  for (const node of all("[data-if]"))
    node.toggleAttribute("hidden", !node.dataset.if.split(" ").every(holds));
  for (const node of all("[data-say]")) say(node, words[node.dataset.say]);
  for (const button of all("[data-undo]")) {
    const line = UNDOES[button.dataset.undo](game);
    button.disabled = !line || !sheet.mayChange(line);
    if (line && button.disabled) say(button, "Only the director can undo a dice roll");
    else say(button, line ? `Undo: ${line.text}` : "Nothing to undo");
  }
  tickClocks(game, now);
}

function fieldsOf({ dataset }, type) {
  const named = Object.entries(dataset).filter(([name]) => name in setup.types[type]);
  return { ...Object.fromEntries(named), ...JSON.parse(dataset.with ?? "{}") };
}

function record(button) {
  const { game } = sheet;
  if (button.dataset.log === "due") {
    const [type, side] = game.ball.due;
    const play = game.lines.findLast((line) => !isTimekeeping(line));
    const { receiver, taker, figure } = play.fields;
    const scorer = { run: figure, pass: receiver, turnover: taker }[play.type];
    return sheet.log(type, { side, figure: type === "touchdown" ? scorer : undefined });
  }
  const type = button.dataset.log === "kickoff_due" ? game.kickoff_due : button.dataset.log;
  sheet.log(type, fieldsOf(button, type));
}

function suggested(type, { possession, pregame, clocks }) {
  if (type === "pregame") return pregame;
  if (type === "timing") return { mode: clocks.mode, continuous: clocks.continuous };
  if (type === "clock_set") return { clock: mainClock(clocks, serverNow()) };
  if (type === "penalty") return { decision: "accepted" };
  if (!possession || ["toss", "concede", "ejection"].includes(type)) return {};
  return { side: type === "kickoff" ? other(possession) : possession };
}

// A second tap within half a second is a slip, even if another key has taken the first one's place.
function rest(keys) {
  for (const key of keys) {
    key.ariaDisabled = "true";
    setTimeout(() => key.removeAttribute("aria-disabled"), DOUBLE_TAP_MS);
  }
}

function ignoreDoubleTaps(event) {
  const key = event.target.closest(KEYS);
  if (!key) return;
  if (key.ariaDisabled === "true") return event.stopPropagation();
  // A timekeeper's keys stay put, and follow each other fast.
  rest(key.closest("[data-clock-keys]") ? [key] : all(`:is(${KEYS}):not([data-clock-keys] *)`));
}

document.addEventListener("click", ignoreDoubleTaps, true);
document.addEventListener("close", () => rest(all(KEYS)), true);
for (const button of all("[data-log]")) {
  button.addEventListener("click", () => {
    record(button);
    button.closest("dialog")?.close();
  });
}
for (const button of all("[data-ask]")) {
  const type = button.dataset.ask;
  button.addEventListener("click", () =>
    ask(sheet, type, { ...suggested(type, sheet.game), ...fieldsOf(button, type) }),
  );
}
for (const button of all("[data-undo]")) {
  button.addEventListener("click", () => sheet.undo(UNDOES[button.dataset.undo](sheet.game)));
}

const tickClocks = workClocks(sheet);
showQueue(sheet.queue, document.querySelector("[data-queue]"));
// Beside the status it would wrap at each tap, and move every key under the referee's finger.
document.querySelector("[data-queue-files]").append(...all("[data-queue] details"));
if (document.querySelector("[data-panel]")) workReferee(sheet);
sheet.onChange(draw);
setInterval(draw, 100);
// It fails when offline, and then the copy already saved is the one in use.
savePage().catch(() => {});
// Only a secure origin may keep the screen awake, and it must ask again after each absence.
const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
