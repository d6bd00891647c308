// Possession, down, distance and spot, as in games/rules/football/ball.py.
// A spot is in yards from the goal line of the side with the ball.
export const GOAL = 100;
export const other = (side) => (side === "home" ? "visitor" : "home");

export function ballOf(side = null, parts = {}) {
  const unknown = { spot: null, down: null, line_to_gain: null, kick_from: null, due: null, try_from: null };
  return { side, ...unknown, after_safety: false, ...parts };
}

// On a free kick the kickers are the offense.
export const offenseOf = (ball) => (ball.side && ball.kick_from !== null ? other(ball.side) : ball.side);

export function freeKick(receivers, rules, after_safety = false) {
  const kick_from = rules[after_safety ? "spot.safety_kick" : "spot.kickoff"];
  return ballOf(receivers, { kick_from, after_safety });
}

export function firstDown(side, at, rules) {
  if (at === null) return ballOf(side);
  if (at >= GOAL) return ballOf(side, { due: ["touchdown", side] });
  const spot = at <= 0 ? rules["spot.touchback"] : at;
  return ballOf(side, { spot, down: 1, line_to_gain: Math.min(GOAL, spot + rules["downs.yards"]) });
}

export function moved(ball, side, yards, rules, usesDown = true) {
  if (ball.spot === null) return ballOf(side);
  const spot = ball.spot + yards;
  const down = ball.down + Number(usesDown);
  if (spot <= 0) return ballOf(side, { due: ["safety", other(side)] });
  if (spot >= ball.line_to_gain) return firstDown(side, spot, rules);
  if (down > rules["downs.count"]) return firstDown(other(side), GOAL - spot, rules);
  return ballOf(side, { spot, down, line_to_gain: ball.line_to_gain });
}

export function afterIllegalKick(ball, kickers, rules, yards) {
  const usual = ball.after_safety ? "illegal_safety_kick_yards" : "illegal_free_kick.offence.yards";
  const from = ball.kick_from || rules["spot.kickoff"];
  return firstDown(other(kickers), GOAL - from - (yards ?? rules[`penalty.${usual}`]), rules);
}

export function gain({ type, fields }, ball) {
  let yards = fields.yards ?? 0;
  if (ball.spot === null) return yards;
  if (["run", "pass"].includes(type) && "spot" in fields) yards = fields.spot - ball.spot;
  return Math.max(-ball.spot, Math.min(yards, GOAL - ball.spot));
}

export function afterPlay(ball, play, rules) {
  const { side, result } = play.fields;
  let spot = play.fields.spot ?? null;
  if (play.type === "spot") {
    const { down = 1, distance = rules["downs.yards"] } = play.fields;
    return ballOf(side, { spot, down, line_to_gain: Math.min(GOAL, spot + distance) });
  }
  if (["run", "pass"].includes(play.type)) return moved(ball, side, gain(play, ball), rules);
  if (result === "kept") return firstDown(side, spot, rules);
  if (result === "out_of_bounds") return afterIllegalKick(ball, side, rules);
  if (result === "touchback" || spot === 0) {
    spot = rules[play.type === "kickoff" ? "spot.kickoff_touchback" : "spot.touchback"];
  } else if (spot === null && ball.spot !== null && play.type === "missed_field_goal") {
    spot = Math.max(GOAL - ball.spot, rules["spot.missed_field_goal"]);
  } else if (spot === null && ball.spot !== null && result === "flew_out") {
    const behind = rules["kick.flew_out_from_punter"] ? rules["formation.punter_yards"] : 0;
    spot = GOAL - (ball.spot - behind + rules["kick.flew_out_yards"]);
  }
  return firstDown(other(side), spot, rules);
}
