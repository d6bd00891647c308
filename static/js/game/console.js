// Runs the referee's and the timekeeper's screens. The templates say what each control does:
//   data-log="touchdown"   Records that event, with the other data attributes (and data-with, as JSON) as fields.
//   data-ask="penalty"     Asks for its fields first.
//   data-if="open !over"   Shows it only while those flags hold.
//   data-say="ending"      Fills it with those words.

import { button } from "../dom.js";
import { savePage } from "../memory.js";
import { showQueue } from "../queue-status.js";
import { shieldEveryTap } from "../taps.js";
import { ask } from "./ask.js";
import { workClocks } from "./clock-controls.js";
import { keepLocked } from "./lock.js";
import { endOfPeriod } from "./other-entries.js";
import { workReferee } from "./referee.js";
import { other } from "./rules/ball.js";
import { mainClock, onBoardTime } from "./rules/readings.js";
import { PLAYS } from "./rules/tally.js";
import { figureOf } from "./rules/wording.js";
import { drawScoreboard, periodName, say, showLink } from "./scoreboard.js";
import { openSheet } from "./sheet.js";
import { serverNow } from "./time.js";

const all = (selector) => document.querySelectorAll(selector);
const setup = JSON.parse(document.getElementById("setup").textContent);
const board = document.querySelector("[data-scoreboard]");
keepLocked();
const sheet = await openSheet(setup, (linked) => showLink(board, linked));
const pad = document.querySelector("[data-pad]") && workReferee(sheet);
const isTimekeeping = ({ type }) => setup.timekeeping.includes(type);
const FOLLOWS = { touchdown: PLAYS, safety: PLAYS, try: ["touchdown"] };
const UNDOES = { clock: (game) => game.lines.findLast(isTimekeeping), sheet: (game) => game.undo.at(-1) };

// A figure has an id only if its team has a roster, and so can be rechecked.
function recheckOf({ lines, names }) {
  const line = lines.findLast((each) => !isTimekeeping(each));
  if (line?.type !== "fallen_ballast" || !line.fields.figure_id) return "";
  const when = line.unsent ? " once this is sent" : "";
  return `${names[line.fields.side]} ${figureOf(line)} is queued for a recheck${when}.`;
}

// Since this page was opened.
function boardChangeOf({ board_name: now }) {
  const before = setup.game.board_name;
  if (!before || now === before) return "";
  return now
    ? `This game has moved to ${now}.`
    : `${before} is out. Stop the clock until you have another board.`;
}

function flagsOf(game, now) {
  const flags = {
    open: !game.closed,
    closed: game.closed,
    replaced: game.successor,
    withdrawal: game.withdrawal,
    moved: boardChangeOf(game),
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
    plays: sheet.keepsPlays,
    lastDown: game.down || endOfPeriod(sheet),
    stepping: pad?.step,
    midway: pad?.isOpen,
  };
  for (const side of ["home", "visitor"]) {
    flags[`trying-${side}`] = game.try_pending === side;
    // The toss settles who receives, but whoever has the second-half choice may still choose to kick.
    flags[`receives-${side}`] = game.kickoff_due === "second_half" || game.possession !== other(side);
  }
  return flags;
}

function successorOf({ successor, names }) {
  if (["waiting", "skipped"].includes(successor.status)) return "The game has no teams for now.";
  const { home, visitor } = successor.names;
  if (home === names.home && visitor === names.visitor) return "The game starts again on a new sheet.";
  return `The game is now ${home} vs. ${visitor}.`;
}

function wordsOf(game) {
  return {
    endPeriod: `End ${game.period > 4 ? "this overtime" : periodName(game.period)}`,
    withdrawal: game.withdrawal,
    moved: boardChangeOf(game),
    successor: game.successor && successorOf(game),
    recheck: recheckOf(game),
    prompt: game.prompt?.text,
  };
}

function draw() {
  const [game, now] = [sheet.game, serverNow()];
  const [flags, words] = [flagsOf(game, now), wordsOf(game)];
  const holds = (flag) => (flag.startsWith("!") ? !flags[flag.slice(1)] : flags[flag]);
  drawScoreboard(board, game, now, { shorten: sheet.shorten });
  for (const node of all("[data-if]"))
    node.toggleAttribute("hidden", !node.dataset.if.split(" ").every(holds));
  for (const node of all("[data-say]")) say(node, words[node.dataset.say]);
  for (const key of all("[data-undo]")) {
    const line = UNDOES[key.dataset.undo](game);
    key.disabled = !line || !sheet.mayChange(line);
    if (line && key.disabled) say(key, "Only the director can undo a dice roll");
    else say(key, line ? `Undo: ${sheet.shorten(line.text)}` : "Nothing to undo");
  }
  tickClocks(game, now);
}

function fieldsOf({ dataset }, type) {
  const named = Object.entries(dataset).filter(([name]) => name in setup.types[type]);
  return { ...Object.fromEntries(named), ...JSON.parse(dataset.with ?? "{}") };
}

function suggested(type, { pregame, clocks }) {
  if (type === "pregame") return pregame;
  if (type === "timing") return { mode: clocks.mode, continuous: clocks.continuous };
  return type === "clock_set" ? { clock: mainClock(clocks, serverNow()) } : {};
}

// The server asks when another device has already logged what looks like the same thing.
// A play, its score and its try are one question.
function answersTo(item) {
  const questions = [];
  for (const each of sheet.queue.refused.filter(({ field }) => field === "version")) {
    const last = questions.at(-1)?.at(-1);
    if (FOLLOWS[each.body.type]?.includes(last?.body.type)) questions.at(-1).push(each);
    else questions.push([each]);
  }
  const items = questions.find((question) => question.includes(item));
  if (!items) return null;
  if (item !== items[0]) return [];
  const dropThem = () => {
    for (const { id } of items) sheet.queue.discard(id);
  };
  const countThem = () => {
    for (const { id, body } of items) {
      delete body.version;
      sheet.queue.retry(id);
    }
  };
  return [button("Yes, the same", dropThem, ""), button("No, count both", countThem)];
}

// Only a secure origin may keep the screen awake. Safari allows it only after a tap, and any absence ends it.
let wakeLock;
async function stayAwake() {
  if (wakeLock?.released === false) return;
  wakeLock = await navigator.wakeLock?.request().catch(() => {});
}

shieldEveryTap();
for (const key of all("[data-log]")) {
  key.addEventListener("click", () => {
    const type = key.dataset.log === "kickoff_due" ? sheet.game.kickoff_due : key.dataset.log;
    sheet.log(type, fieldsOf(key, type));
  });
}
for (const key of all("[data-ask]")) {
  key.addEventListener("click", () => ask(sheet, key.dataset.ask, suggested(key.dataset.ask, sheet.game)));
}
for (const key of all("[data-undo]")) {
  key.addEventListener("click", () => {
    sheet.undo(UNDOES[key.dataset.undo](sheet.game));
    // One tap in the end zone logged the play and its score, so one Undo takes both back.
    if (key.dataset.undo === "sheet" && sheet.game.ball.due) sheet.undo(sheet.game.undo.at(-1));
  });
}

const tickClocks = workClocks(sheet);
showQueue(sheet.queue, document.querySelector("[data-queue]"), { answersTo });
// Beside the status it would wrap at each tap, and move every key under the referee's finger.
document.querySelector("[data-queue-files]").append(...all("[data-queue] details"));
sheet.onChange(draw);
document.addEventListener("stepped", draw);
setInterval(draw, 100);
// It fails when offline, and then the copy already saved is the one in use.
savePage().catch(() => {});
for (const type of ["visibilitychange", "click"]) document.addEventListener(type, stayAwake);
stayAwake();
