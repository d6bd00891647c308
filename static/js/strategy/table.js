// The table of a Football Strategy game. The server decides everything: this shows its latest word, and sends calls.
import { follow } from "../game/stream.js";
import { call as request, uuid } from "../queue.js";
import { drawBoard } from "./board.js";
import { choiceOnFlag } from "./cells.js";
import { hintFor, inOrder, labelOf, option, promptFor } from "./choices.js";
import { offerSteps } from "./replay.js";
import { logLine, revealed } from "./reveal.js";

const PRESENCE_MS = 10000;
const RETRY_MS = 2000;
const MOST_REVEALED = 3;
// A stray tap on these would cost something, so they are never chosen already.
const NEVER_PRESET = ["down", "two_points", "penalty"];

const byId = (id) => document.getElementById(id);
const form = byId("calls");
const { api, live, charts, turn: first } = JSON.parse(byId("table-data").textContent);
let turn = first;
let { sides, called } = first;
let present = [];
let sending = false;
// The turns from this one on are news to whoever is looking.
let newsFrom = first.number;
const drawn = {};

// Whether a part of the page is out of date. Redrawing one needlessly would lose a choice half made.
function changed(part, ...facts) {
  const now = JSON.stringify(facts);
  const differs = drawn[part] !== now;
  drawn[part] = now;
  return differs;
}

function drawTurns(turns, from) {
  const told = turns.filter((each) => each.lines.length);
  const fresh = Math.min(MOST_REVEALED, told.filter((each) => each.number >= from).length) || 1;
  byId("reveal").replaceChildren(...told.slice(-fresh).map((each) => revealed(each, turn.names, charts)));
  const earlier = told.slice(0, -fresh).slice(-6).reverse();
  byId("log").replaceChildren(...earlier.map(logLine));
  byId("log-part").hidden = !earlier.length;
}

// Someone who acts for both sides takes them in turn.
const seat = () => sides.find((side) => turn.waiting_for.includes(side)) ?? sides[0];

function offers() {
  const { state, names } = turn;
  const choosing = state.phase === "agree" ? sides.filter((side) => turn.waiting_for.includes(side)) : [];
  if (choosing.length > 1)
    return choosing.map((side) => ({ side, call: "agree", label: `Play as ${names[side]}` }));
  const side = seat();
  const calls = (turn.offered[side] ?? []).filter((call) => call !== "concede");
  return inOrder(calls, state.phase).map((call) => ({ side, call, label: labelOf(call, state, charts) }));
}

function promptAndHint() {
  const { state, names, waiting_for: waiting } = turn;
  const side = seat();
  if (state.phase === "over") return [turn.result || "Final", ""];
  if (turn.halted) return [turn.halted, turn.suspended ? "It resumes at this very turn." : ""];
  if (waiting.includes(side)) {
    const flag = turn.flag ? choiceOnFlag(turn.flag) : "";
    return [promptFor(state, side), flag || hintFor(state, side)];
  }
  const own = called[side] ? `Your call is in: ${labelOf(called[side], state, charts)}.` : "";
  return [`Waiting for ${waiting.map((each) => names[each]).join(" and ") || "the officials"}`, own];
}

const chosen = () => offers().find(({ side, call }) => `${side} ${call}` === new FormData(form).get("call"));

function drawCommit() {
  const choice = chosen();
  const commit = byId("commit");
  commit.hidden = !offers().length || (!choice && !turn.waiting_for.includes(seat()));
  commit.disabled = !choice || sending;
  if (sending) commit.textContent = "Sending…";
  else if (!choice) commit.textContent = "Choose a call";
  else
    commit.textContent = NEVER_PRESET.includes(turn.state.phase) ? `Call it: ${choice.label}` : choice.label;
}

function drawCalls() {
  const { state } = turn;
  const calls = offers();
  [byId("prompt").textContent, byId("hint").textContent] = promptAndHint();
  if (changed("options", turn.number, calls)) {
    byId("options").replaceChildren(...calls.map((each) => option(each, state, charts)));
    const preset = calls.length && calls[0].call !== "timeout" && !NEVER_PRESET.includes(state.phase);
    if (preset) form.querySelector("input").checked = true;
    // With only one thing to say, the button says it.
    byId("options").hidden = !calls.length || (preset && calls.length === 1);
  }
  drawCommit();
  byId("concede").hidden = !turn.offered[seat()]?.includes("concede");
  const suspend = byId("suspend");
  if (suspend) {
    suspend.hidden =
      !turn.suspended && (byId("concede").hidden || (state.phase === "receive" && state.period === 1));
    suspend.textContent = turn.suspended ? "Resume the game" : "Suspend the game";
  }
}

const hasOpponent = () => live && sides.length === 1 && !turn.computer && turn.state.phase !== "over";

function drawPresence() {
  const other = sides[0] === "home" ? "visitor" : "home";
  const here = present.includes(other);
  const badge = byId("presence");
  badge.hidden = !hasOpponent();
  badge.className = `badge ${here ? "good" : "warning"}`;
  badge.textContent = `Opponent is ${here ? "here" : "away"}`;
}

function showStep(turns) {
  const last = turns.at(-1);
  drawBoard(last.state, turn.names);
  drawTurns(turns, last.number);
}

function draw() {
  if (changed("game", turn.number, turn.state, turn.names)) {
    drawBoard(turn.state, turn.names);
    drawTurns(turn.recent, newsFrom);
  }
  drawCalls();
  drawPresence();
  byId("table").dataset.turn = turn.number;
  if (turn.state.phase === "over") offerSteps(api, showStep);
}

// A reply and the stream race each other, so the older of the two is ignored.
function take(next) {
  const startedOver = next.attempt !== turn.attempt;
  const otherCharts = sides.some((side) =>
    next.offered[side].some((call) => /^chart_/.test(call) && !(call in charts)),
  );
  const unknownChart = sides.some(
    (side) => next.state.teams[side].chart && !(next.state.teams[side].chart in charts),
  );
  if (startedOver || otherCharts || unknownChart) return location.reload();
  if (next.version < turn.version) return;
  if (next.number !== turn.number) {
    newsFrom = turn.number;
    called = {};
    byId("refusal").hidden = true;
    if (sides.length) window.scrollTo({ top: 0 });
  }
  turn = { flag: next.number === turn.number ? turn.flag : "", ...next };
  sides = next.sides ?? sides.filter((side) => side !== next.computer);
  called = next.called ?? called;
  draw();
}

async function refresh() {
  const { ok, reply } = await request(`${api}turn/`);
  if (ok) take(reply);
}

// It is sent until the server answers. Its id makes it count once.
async function post(path, fields) {
  const body = { id: uuid(), ...fields };
  sending = true;
  byId("refusal").hidden = true;
  drawCommit();
  let answer = await request(api + path, body);
  while (answer.status === 0 || answer.status === 429 || answer.status >= 500) {
    byId("link").hidden = false;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    answer = await request(api + path, body);
  }
  sending = false;
  byId("link").hidden = true;
  if (answer.ok && path === "calls/") take(answer.reply);
  else await refresh();
  if (!answer.ok) Object.assign(byId("refusal"), { hidden: false, textContent: answer.reply.detail });
  drawCommit();
}

const send = ({ side, call }) => post("calls/", { turn: turn.number, side, call });

async function reportPresence() {
  if (document.hidden || !hasOpponent()) return;
  const { ok, reply } = await request(`${api}presence/`, {});
  if (ok) present = reply.present;
  drawPresence();
}

function hear(next, reconnected) {
  // A call from the other side shows that they are there, without waiting to ask.
  present.push(
    ...turn.waiting_for.filter(
      (side) => next.number === turn.number && !next.waiting_for.includes(side) && !next.halted,
    ),
  );
  const missesOwnPart = reconnected || next.state.phase === "penalty";
  take(next);
  if (sides.length && missesOwnPart) refresh();
}

form.addEventListener("change", drawCommit);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (chosen() && !sending) send(chosen());
});
byId("concede").addEventListener("click", () => {
  if (!sending && confirm("Concede this game? That cannot be taken back."))
    send({ side: seat(), call: "concede" });
});
byId("suspend")?.addEventListener("click", () => {
  if (!sending) post("events/", { type: turn.suspended ? "resume" : "suspend" });
});

draw();
if (live) {
  follow(`${api}turn/live/`, hear, (linked) => {
    byId("link").hidden = linked;
  });
  reportPresence();
  setInterval(reportPresence, PRESENCE_MS);
  document.addEventListener("visibilitychange", reportPresence);
}
