// The game as it will stand once this device's unsent entries arrive.
// The server sends the latest downs with each update, and they are tallied again here with what is unsent.
// Only a change to an entry older than those has to wait for the server.
import { ballOf } from "./rules/ball.js";
import { ProvisionalClocks } from "./rules/clocks.js";
import { CORRECTIONS, placed, pointsFor, standing, voided } from "./rules/log.js";
import { whatEndsIt } from "./rules/overtime.js";
import { QUARTERS, SCORES, Tally } from "./rules/tally.js";
import { describe, situation } from "./rules/wording.js";

// `unsent` are the queue's items, oldest first.
export function provisional(sent, unsent, setup) {
  const game = structuredClone(sent);
  const book = { ...setup, names: sent.names };
  const tallyOf = (events) => new Tally(sent.replay.start, events, book);
  const items = unsent.filter(({ id }) => !sent.latest_ids.includes(id));
  const log = [...sent.replay.events];
  const events = items.map(eventOf);
  // A clock's entries do nothing to the tally, and there are many of them.
  for (const event of events) {
    if (!setup.timekeeping.includes(event.type)) log.push(admitted(event, log, tallyOf, setup.rules));
  }
  const tally = tallyOf(standing(log));
  game.down = tally.down;
  if (!items.length) return game;

  const undone = voided(events);
  stackUndo(game, items, tally, setup.timekeeping);
  moveClocks(game, events, undone, tally, setup);
  rewriteLines(game, events, undone, log, tally, book);
  const { now, period } = tally;
  const ball = now.over ? ballOf() : now.ball;
  [game.home_score, game.visitor_score] = tally.score;
  Object.assign(game, {
    periods: now.by_period ? now.periods : [],
    period,
    started: now.started,
    over: now.over,
    suspended: now.suspended && !now.over,
    keeps_plays: now.keeps_plays,
    second_half_choice: now.second_half_choice,
    ball,
    possession: ball.side,
    try_pending: now.over ? null : now.trying,
    situation: situation(ball, book.names),
    kickoff_due: now.over ? null : kickoffDue(tally, game.clocks),
    ending: now.over ? "Play is over." : endingOf(tally, book),
    outcome: null,
    version: sent.version + items.length,
  });
  if (events.some(({ type }) => !setup.timekeeping.includes(type) || type === "snap")) game.prompt = null;
  game.reading = `${game.sheet}/${game.version}/${game.home_score}-${game.visitor_score}`;
  for (const signer of game.signers) signer.state = "waiting";
  return game;
}

function eventOf({ id, body }) {
  const { id: _, type, at, device, sheet, version, ...given } = body;
  // As it will be sent, without what is undefined.
  const fields = JSON.parse(JSON.stringify(given));
  return { id, type, at, fields, points: [0, 0] };
}

// With the points that the server will give it, and a try with its touchdown.
function admitted(event, log, tallyOf, rules) {
  const { type, fields } = event;
  if (type === "void") return event;
  if (!CORRECTIONS.includes(type)) return scored(event, () => tallyOf(standing(log)), rules);
  const order = placed(log).map(({ id }) => id);
  const earlier = standing(log).filter(({ id }) => order.indexOf(id) < order.indexOf(fields.target));
  const made = scored({ type: fields.new_type, fields: fields.new_fields }, () => tallyOf(earlier), rules);
  return { ...event, fields: { ...fields, new_fields: made.fields }, points: made.points };
}

function scored(event, tally, rules) {
  const { type, fields } = event;
  if (SCORES.includes(type)) return { ...event, points: pointsFor(fields.side, rules[`points.${type}`]) };
  if (type === "penalty") {
    const when = fields.during_play ? "play" : "between";
    return { ...event, fields: { when, ...fields }, points: [0, 0] };
  }
  if (type === "try") {
    const points = pointsFor(
      fields.side,
      [0, rules["points.try_kick"], rules["points.try_play"]][fields.points],
    );
    return { ...event, fields: { ...fields, touchdown: tally().now.touchdown }, points };
  }
  if (type !== "period_score" && type !== "final_score") return { ...event, points: [0, 0] };
  const [home, visitor] = type === "final_score" ? tally().score : tally().now.periods.at(-1);
  return { ...event, points: [fields.home - home, fields.visitor - visitor] };
}

// As `_undoable` does on the server.
function stackUndo({ undo, lines }, items, tally, timekeeping) {
  const isClock = ({ type }) => type !== "timeout" && timekeeping.includes(type);
  const clockIds = new Set(lines.filter(isClock).map(({ id }) => id));
  for (const { id, body, label } of items) {
    const target = body.type === "void" && body.target;
    if (isClock(body) || clockIds.has(target)) clockIds.add(id);
    else if (undo.at(-1)?.id === target) undo.pop();
    else undo.push({ id, text: label });
  }
  for (const entry of undo) entry.text = tally.steps.get(entry.id)?.text ?? entry.text;
}

// The clocks go on from where the server left them. Undoing what it has already heard waits for it, mostly.
function moveClocks(game, events, undone, tally, setup) {
  for (const { id, type, fields } of game.lines) {
    if (!undone.has(id)) continue;
    if (type === "timeout") {
      game.clocks.timeouts_left[fields.side] += 1;
      game.clocks.timeout = null;
    } else if (type === "end_period" || type === "period_score") game.clocks.half_time = null;
  }
  const clocks = new ProvisionalClocks(game.clocks, setup);
  const counted = events.filter(({ id, type }) => !undone.has(id) && !CORRECTIONS.includes(type));
  let period = counted.map(({ id }) => tally.steps.get(id)).find(Boolean)?.period ?? tally.period;
  for (const { id, type, fields, at } of counted) {
    const step = tally.steps.get(id) ?? {};
    clocks.take({ ...fields, type, at }, period, step);
    if (!step.opensPeriod) continue;
    period = step.opensPeriod;
    clocks.openPeriod(period, at);
  }
  if (tally.now.over) clocks.halt(events.at(-1).at);
}

function rewriteLines(game, events, undone, log, tally, book) {
  const unsent = events.filter(({ type }) => !CORRECTIONS.includes(type));
  const known = new Set(log.map(({ id }) => id));
  const lines = [
    ...game.lines,
    ...unsent.map((event) => ({ ...event, text: `${describe(event, book)}.`, stands: true, unsent: true })),
  ];
  game.lines = lines.flatMap((line) => {
    const step = tally.steps.get(line.id);
    if (!step) return undone.has(line.id) || known.has(line.id) ? [] : [line];
    const { type, fields, points } = step.event;
    const text = step.wiped ? `${step.text} Wiped out by a foul.` : step.text;
    return [{ ...line, type, fields, text, points: step.wiped || step.moot ? [0, 0] : points }];
  });
}

function kickoffDue({ now, period }, clocks) {
  if (period > QUARTERS) return now.overtime ? null : "overtime";
  if (clocks.half_time) return "second_half";
  return now.started ? null : "start";
}

function endingOf(tally, book) {
  if (tally.period <= QUARTERS) {
    const level = tally.skipsOvertime ? "is a tie" : "goes to overtime";
    return `The leader after four quarters wins. A tied game ${level}.`;
  }
  const expiry = book.ties ? "If time runs out, the score stands." : "Play goes on until someone wins.";
  return `${whatEndsIt(tally.now.overtime, tally.leader, tally.now.trying, book)} ${expiry}`;
}
