// Enforces a foul against the down in which it came, as in games/rules/football/fouls.py.
// Each function gives { ball, words, keeps, replaysDown }. A foul is a penalty's fields.
import { ballOf, firstDown, freeKick, GOAL, moved, offenseOf, other } from "./ball.js";
import { costOf, enforce, enforceOnTry, isKicking, listedCost, walk } from "./penalties.js";

export const MISCONDUCT = "unsportsmanlike_conduct";
const DOWN_EFFECTS = { same: "", loss: ", loss of down", first: ", automatic first down" };
const REPLAY = "the fouls offset, replay the down";

const enforcement = (ball, words, keeps = "all", replaysDown = false) => ({
  ball,
  words,
  keeps,
  replaysDown,
});

export function betweenDowns(foul, now, rules) {
  let { ball } = now;
  if (ball.spot === null && !(now.trying || ball.due || foul.when === "kick"))
    ball = ballOf(likelyOffense(foul, ball, rules));
  if (foul.decision === "offset") return enforcement(now.ball, REPLAY);
  return fromTheLine(foul, { ...now, ball }, rules, true);
}

export function duringDown(foul, down, rules) {
  const fouls = [...down.fouls, foul];
  const offset = foul.decision === "offset" || fouls.some(({ side }) => side !== foul.side);
  const returners = foul.when === "return" ? down.returners : null;
  if (offset && returners && fouls.every(({ when }) => when === "return")) {
    const end = endOfReturn(foul, down, rules);
    return enforcement(
      firstDown(returners, end && Math.min(end, GOAL - 1), rules),
      "the fouls offset",
      "play",
    );
  }
  if (offset) return enforcement(down.snap.ball, REPLAY, "nothing", true);
  const cost = costOf(foul, down.snap.ball, rules);
  if (returners === foul.side) return byTheReturners(foul, down, rules);
  if (returners && !isKicking(cost)) return fromTheLine(foul, down.result, rules, true);
  if (cost.spot === "succeeding") {
    if (offenseOf(down.snap.ball) === foul.side || down.scorer === other(foul.side) || down.has("kickoff"))
      return fromTheLine(foul, down.result, rules, true);
    if (down.has("run", "pass")) return addedToTheGain(foul, down, cost, rules);
  }
  const replaysDown = cost.down !== "loss" && !isKicking(cost);
  if (down.snap.trying && !replaysDown)
    return enforcement(freeKick(other(down.snap.trying), rules), "loss of down, so the try fails", "nothing");
  return { ...fromTheLine(foul, down.snap, rules), keeps: "nothing", replaysDown };
}

export const offenseOnly = (name, rules) => name !== "other" && !listedCost(name, "defence", rules);

function likelyOffense({ foul, unit, side }, ball, rules) {
  if (unit === "offence" || offenseOnly(foul, rules)) return side;
  return unit === "defence" ? other(side) : ball.side;
}

function fromTheLine(foul, { ball, trying }, rules, deadBall = false) {
  const cost = costOf(foul, ball, rules);
  const byOffense = offenseOf(ball) === foul.side;
  if (trying && !isKicking(cost)) return enforcement(...enforceOnTry(ball, foul.side, cost, rules));
  if (byOffense && foul.spot === 0 && ball.kick_from === null && !isKicking(cost))
    return enforcement(ballOf(foul.side, { due: ["safety", other(foul.side)] }), "in its own end zone");
  let [after, words] = enforce(ball, foul.side, cost, foul.spot ?? null, rules);
  if (ball.kick_from === null) words += DOWN_EFFECTS[cost.down];
  const newSeries =
    ball.down === 1 && ball.line_to_gain === firstDown(ball.side, ball.spot, rules).line_to_gain;
  if (deadBall && newSeries && byOffense && after.down === 1 && foul.foul === MISCONDUCT)
    after = firstDown(foul.side, after.spot, rules);
  return enforcement(after, words);
}

function endOfReturn(foul, down, rules) {
  const end = down.play?.ball.due ? GOAL : down.play?.ball.spot;
  const spots = [end, foul.spot].filter(Number.isInteger);
  return spots.length ? Math.min(...spots) || rules["spot.touchback"] : null;
}

function byTheReturners(foul, down, rules) {
  const start = endOfReturn(foul, down, rules);
  const [yards, words] = walk(costOf(foul, ballOf(foul.side), rules), start, rules);
  const ball = firstDown(foul.side, start === null ? null : start - yards, rules);
  return enforcement(ball, `${words} on the return`, "play");
}

function addedToTheGain(foul, down, cost, rules) {
  const { ball } = down.snap;
  const effect = DOWN_EFFECTS[cost.down];
  if (ball.spot === null) return enforcement(ball, walk(cost, null, rules)[1] + effect, "play");
  const gain = down.scorer ? 0 : down.steps[0].yards;
  const [yards, words] = walk(cost, GOAL - ball.spot - gain, rules);
  if (cost.down === "first")
    return enforcement(firstDown(other(foul.side), ball.spot + gain + yards, rules), words + effect, "play");
  return enforcement(moved(ball, other(foul.side), gain + yards, rules), words + effect, "play");
}
