// What a foul costs, and where that leaves the ball, as in games/rules/football/penalties.py.
import { afterIllegalKick, firstDown, GOAL, moved, offenseOf, other } from "./ball.js";

export const isKicking = (cost) => ["kick", "catch"].includes(cost.spot);

export function listedCost(foul, unit, rules) {
  const [yards, spot, down] = ["yards", "spot", "down"].map(
    (part) => rules[`penalty.${foul}.${unit}.${part}`],
  );
  return yards === undefined ? null : { yards, spot, down };
}

// Here and below, a foul is a penalty's fields.
export function costOf(foul, ball, rules) {
  const onDefense = offenseOf(ball) === other(foul.side) && listedCost(foul.foul, "defence", rules);
  const free = { yards: 0, spot: "previous", down: "same" };
  const cost = onDefense || listedCost(foul.foul, "offence", rules) || free;
  if (cost.spot === "kick" && ball.after_safety) cost.yards = rules["penalty.illegal_safety_kick_yards"];
  return { yards: foul.yards ?? cost.yards, spot: cost.spot, down: foul.down ?? cost.down };
}

export function walk(cost, room, rules) {
  const half = Math.floor(room / 2);
  if (room !== null && rules["penalty.half_distance"] && cost.yards > half)
    return [half, "half the distance to the goal"];
  return [cost.yards, `${cost.yards}-yard penalty`];
}

// Returns the ball, and the distance in the referee's words.
export function enforce(ball, side, cost, foulSpot, rules) {
  if (cost.spot === "kick")
    return [afterIllegalKick(ball, side, rules, cost.yards), `ball placed ${cost.yards} yards from the kick`];
  if (cost.spot === "catch") {
    const [yards, words] = walk(cost, foulSpot === null ? null : GOAL - foulSpot, rules);
    const spot = foulSpot === null ? null : foulSpot + yards;
    return [firstDown(other(side), spot, rules), `${words}, catch awarded`];
  }
  const offense = offenseOf(ball);
  const line = ball.kick_from ?? ball.spot;
  if (offense === null || line === null) return [ball, walk(cost, null, rules)[1]];
  const start = cost.spot === "foul" ? (foulSpot ?? line) : line;
  let [yards, words] = walk(cost, side === offense ? start : GOAL - start, rules);
  let spot = side === offense ? start - yards : start + yards;
  if (cost.spot === "deeper" && foulSpot !== null && foulSpot < spot) {
    spot = foulSpot;
    words = "ball at the spot of the foul";
  }
  if (ball.kick_from !== null) return [{ ...ball, kick_from: spot }, words];
  if (cost.down === "first") return [firstDown(offense, spot, rules), words];
  return [moved(ball, offense, spot - line, rules, cost.down === "loss"), words];
}

export function enforceOnTry(ball, side, cost, rules) {
  const lines = ball.try_from ?? [rules["spot.try_kick"], rules["spot.try_play"]];
  const try_from = lines.map((line) => {
    if (side === ball.side) return Math.min(GOAL - 1, line + walk(cost, GOAL - line, rules)[0]);
    return Math.max(1, line - walk(cost, line, rules)[0]);
  });
  return [{ ...ball, try_from }, `${cost.yards}-yard penalty on the try`];
}
