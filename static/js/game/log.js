// The whole log, newest first, with a way to put any entry right.
import { button, el } from "../dom.js";
import { call } from "../queue.js";
import { ask } from "./ask.js";
import { openDialog } from "./dialog.js";
import { GOAL } from "./rules/ball.js";
import { CORRECTIONS } from "./rules/log.js";
import { face } from "./rules/readings.js";
import { PLAYS } from "./rules/tally.js";
import { titleOf } from "./words.js";

const USUAL = [
  "touchdown",
  "try",
  "field_goal",
  "safety",
  "penalty",
  "run",
  "pass",
  "turnover",
  "punt",
  "kickoff",
  "timeout",
  "possession_lost",
  "end_period",
];

// The touchdown or safety that a play earned by ending in an end zone. `next` is the entry after it.
function scoreOf(line, next) {
  const inEndZone = PLAYS.includes(line.type) && line.fields.spot % GOAL === 0;
  return inEndZone && ["touchdown", "safety"].includes(next?.type) ? next : null;
}

function correct(sheet, line, how, type) {
  const values = type === line.type && how === "correct" ? line.fields : { side: line.fields.side };
  let { score } = line;
  ask(sheet, type, values, (fields) => {
    const stillScores = ["side", "spot"].every((name) => fields[name] === line.fields[name]);
    if (score && how === "correct" && !stillScores) {
      sheet.undo(score);
      score = null;
    }
    return sheet.log(how, { target: line.id, new_type: type, new_fields: fields });
  });
}

function pickType(sheet, line, how, title) {
  const types = USUAL.map((type) => button(titleOf(type), () => correct(sheet, line, how, type)));
  const dialog = openDialog(
    title,
    el("div", { className: "keys" }, types),
    button("Cancel", () => dialog.close(), "bare"),
  );
}

function offerChanges(sheet, line) {
  const editable = !CORRECTIONS.includes(line.type);
  const free = sheet.mayChange(line);
  const takeBack = () => {
    if (dialog.open && line.score) sheet.undo(line.score);
    if (dialog.open) sheet.undo(line);
    dialog.close();
  };
  const dialog = openDialog(
    line.text,
    line.score && el("p", {}, `The ${line.score.type} goes too, if the play no longer ends in the end zone.`),
    free
      ? button(line.type === "void" ? "Put it back" : "Take it back", takeBack)
      : el("p", {}, "The dice decided this, so only the director can change it."),
    editable && free && button("Change its details", () => correct(sheet, line, "correct", line.type)),
    editable &&
      free &&
      button("It was something else", () => pickType(sheet, line, "correct", "What was it?")),
    editable &&
      button("Add a missed entry before it", () => pickType(sheet, line, "insert", "What was missed?")),
    button("Cancel", () => dialog.close(), "bare"),
  );
}

function row(sheet, line) {
  const period = line.period && (line.period > 4 ? "OT" : `Q${line.period}`);
  const about = [
    period,
    Number.isInteger(line.clock_ms) && face(line.clock_ms),
    line.author,
    line.unsent && "Not sent yet",
    !line.stands && "Taken back",
  ];
  return el(
    "li",
    {},
    el(
      "div",
      { className: "main" },
      el("span", { className: "small quiet" }, about.filter(Boolean).join(" · ")),
      el(line.stands ? "span" : "s", {}, line.text),
    ),
    line.stands && !sheet.game.closed && button("Change", () => offerChanges(sheet, line)),
  );
}

// Returns a function to call whenever the log comes into view.
export function showLog(sheet) {
  const list = document.querySelector("[data-lines]");
  const withClocks = document.querySelector("[data-log-clocks]");
  let whole = { version: -1, lines: [] };
  let loading = false;
  let drawn = "";

  async function load() {
    const version = sheet.sentVersion;
    const lines = [];
    for (let url = `${sheet.url}events/?limit=1000`; url; ) {
      const { ok, reply } = await call(url);
      if (!ok) return null;
      lines.push(...reply.results.map((line) => ({ ...line, fields: line.details })));
      url = reply.next && `${sheet.url}events/${new URL(reply.next).search}`;
    }
    return { version, lines };
  }

  function draw() {
    const current =
      whole.version === sheet.sentVersion || (loading && whole.version >= 0 && !sheet.queue.trouble);
    const undone = new Set(
      sheet.queue.waiting.filter(({ body }) => body.type === "void").map(({ body }) => body.target),
    );
    const known = whole.lines.map((line) => (undone.has(line.id) ? { ...line, stands: false } : line));
    const unsent = sheet.game.lines.filter((line) => line.unsent && !known.some(({ id }) => id === line.id));
    const wanted = ({ type }) =>
      withClocks.checked || type === "timeout" || !sheet.setup.timekeeping.includes(type);
    const inOrder = current ? [...known, ...unsent] : sheet.game.lines;
    const played = inOrder.filter(({ type, stands }) => stands && !sheet.setup.timekeeping.includes(type));
    const scores = new Map(played.map((line, place) => [line.id, scoreOf(line, played[place + 1])]));
    const lines = inOrder.filter(wanted).map((line) => ({ ...line, score: scores.get(line.id) }));
    lines.reverse();
    document.querySelector("[data-log-trouble]").hidden = current || loading;
    // Drawing it again for every snap would pull a button from under a finger.
    const content = JSON.stringify([lines, sheet.game.closed]);
    if (content === drawn) return;
    drawn = content;
    list.replaceChildren(
      ...(lines.length ? lines.map((line) => row(sheet, line)) : [el("li", {}, "Nothing is logged yet.")]),
    );
  }

  async function refresh() {
    if (!list.offsetParent) return;
    if (loading || whole.version === sheet.sentVersion) return draw();
    loading = true;
    draw();
    const loaded = await load();
    loading = false;
    if (!loaded) return draw();
    whole = loaded;
    refresh();
  }

  withClocks.addEventListener("change", draw);
  sheet.onChange(refresh);
  return refresh;
}
