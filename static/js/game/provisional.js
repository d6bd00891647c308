// The game as it will probably stand once this device's unsent entries arrive: score, period and clocks.
// Downs, the end of overtime and corrections wait for the server.
import { ProvisionalClocks } from "./provisional-clocks.js";

export const other = (side) => (side === "home" ? "visitor" : "home");
const SCORES = ["touchdown", "field_goal", "safety"];
const PLAYS = ["spot", "kickoff", "run", "pass", "turnover", "punt", "missed_field_goal"];
const SETTLING = [...SCORES, ...PLAYS, "try", "possession_lost"];
const PERIOD_ENDS = ["end_period", "period_score"];

// `unsent` are the queue's items, oldest first.
export function provisional(sent, unsent, setup) {
  const game = structuredClone(sent);
  const items = unsent.filter((item) => !sent.latest_ids.includes(item.id));
  const undone = new Set();
  for (const { id, body } of items.toReversed()) {
    if (body.type === "void" && !undone.has(id)) undone.add(body.target);
  }
  stackUndo(game, items, setup.timekeeping);
  const clocks = new ProvisionalClocks(game.clocks, setup);
  for (const line of sent.lines.toReversed()) {
    if (undone.has(line.id) || undone.has(line.fields.touchdown)) takeBack(game, line);
  }
  for (const { id, body, label } of items) {
    if (undone.has(id) || ["void", "correct", "insert"].includes(body.type)) continue;
    if (body.type === "try" && game.try_pending !== body.side) continue;
    const points = pointsOf(game, body, setup.rules);
    add(game, points);
    game.lines.push({ id, type: body.type, fields: body, text: label, points, stands: true, unsent: true });
    clocks.take(body, game.period);
    advance(game, body, clocks, setup);
    if (game.over) clocks.halt(body.at);
  }
  if (!game.over) game.ending = endingOf(game, sent, setup);
  if (items.length) {
    game.version += items.length;
    game.reading = `${game.sheet}/${game.version}/${game.home_score}-${game.visitor_score}`;
    for (const signer of game.signers) signer.state = "waiting";
  }
  return game;
}

// Only the server knows who is owed the ball once overtime is under way.
function endingOf(game, sent, { endings }) {
  if (game.period <= 4) return endings.regulation;
  const settling = (lines) => lines.filter(({ type }) => SETTLING.includes(type)).map(({ id }) => id);
  const unchanged = String(settling(game.lines)) === String(settling(sent.lines));
  if (unchanged && sent.period > 4 && !sent.over) return sent.ending;
  const opened = game.lines.findLastIndex(({ type }) => PERIOD_ENDS.includes(type));
  const fresh = game.period === 5 && opened >= 0 && !settling(game.lines.slice(opened)).length;
  return fresh ? endings.overtime : "What ends the game follows once this is sent.";
}

// As `_undoable` does on the server.
function stackUndo({ undo, lines }, items, timekeeping) {
  const isClock = ({ type }) => type !== "timeout" && timekeeping.includes(type);
  const clockIds = new Set(lines.filter(isClock).map(({ id }) => id));
  for (const { id, body, label } of items) {
    const target = body.type === "void" && body.target;
    if (isClock(body) || clockIds.has(target)) clockIds.add(id);
    else if (undo.at(-1)?.id === target) undo.pop();
    else undo.push({ id, text: label });
  }
}

function pointsOf(game, event, rules) {
  if (event.type === "final_score") return [event.home - game.home_score, event.visitor - game.visitor_score];
  if (event.type === "period_score") {
    const [home, visitor] = game.periods.at(-1) ?? [0, 0];
    return [event.home - home, event.visitor - visitor];
  }
  const kind = event.type === "try" ? ["", "try_kick", "try_play"][event.points] : event.type;
  const points = rules[`points.${kind}`] ?? 0;
  return event.side === "home" ? [points, 0] : [0, points];
}

function add(game, [home, visitor]) {
  game.home_score += home;
  game.visitor_score += visitor;
  const tally = game.periods.pop();
  if (tally) game.periods.push([tally[0] + home, tally[1] + visitor]);
}

function takeBack(game, line) {
  game.lines = game.lines.filter(({ id }) => id !== line.id);
  if (PERIOD_ENDS.includes(line.type) && !game.over) {
    game.period -= 1;
    game.periods.pop();
    game.kickoff_due = game.clocks.half_time = null;
  }
  add(game, [-line.points[0], -line.points[1]]);
  if (line.type === "touchdown") game.try_pending = null;
  if (line.type === "try") game.try_pending = line.fields.side;
  if (line.type === "timeout") {
    game.clocks.timeouts_left[line.fields.side] += 1;
    game.clocks.timeout = null;
  }
  if (game.over) Object.assign(game, { over: false, outcome: null, ending: "" });
}

function advance(game, { type, side, result, at }, clocks, { rules, ties }) {
  const opens = ["start", "second_half", "overtime"].includes(type);
  if (opens || SCORES.includes(type) || type === "try" || type === "possession_lost") {
    const keeps = opens || type === "touchdown" || type === "safety";
    Object.assign(game, {
      started: true,
      kickoff_due: null,
      possession: keeps ? side : other(side),
      situation: "",
    });
    game.try_pending = type === "touchdown" ? side : null;
    game.ball = { ...game.ball, spot: null, due: null };
  } else if (PLAYS.includes(type)) {
    const keeps = ["spot", "run", "pass"].includes(type) || result === "kept";
    Object.assign(game, { started: true, try_pending: null, possession: keeps ? side : other(side) });
  } else if (type === "suspend" || type === "resume") game.suspended = type === "suspend";
  else if (["final_score", "concede", "ejection"].includes(type)) finish(game);
  else if (PERIOD_ENDS.includes(type)) {
    const mayTie = ties && (game.period > 4 || !rules["overtime.when_ties_allowed"]);
    const leads = game.period === 4 && game.home_score !== game.visitor_score;
    if (game.period >= 4 && (mayTie || leads)) return finish(game);
    game.period += 1;
    game.periods.push([0, 0]);
    const kickoff_due = { 3: "second_half", 5: "overtime" }[game.period] ?? null;
    Object.assign(game, { started: true, try_pending: null, kickoff_due });
    if (kickoff_due) game.possession = game.period === 3 ? game.second_half_choice : null;
    clocks.openPeriod(game.period, at);
  }
}

function finish(game) {
  Object.assign(game, { over: true, try_pending: null, kickoff_due: null, ending: "Play is over." });
}
