// The steps by which a foul is logged: which foul, and then which of its outcomes.
import { button, el } from "../dom.js";
import { ask } from "./ask.js";
import { openDialog } from "./dialog.js";
import { key } from "./pad.js";
import { offenseOf, other } from "./rules/ball.js";
import { MISCONDUCT, offenseOnly } from "./rules/fouls.js";
import { isKicking, listedCost } from "./rules/penalties.js";
import { downAndDistance } from "./rules/wording.js";

const SHORT = {
  holding: "Holding",
  false_start: "False start",
  offside: "Offside",
  delay_of_game: "Delay",
  illegal_formation: "Formation",
  [MISCONDUCT]: "Conduct",
};
// Fouls that are no part of lining up, and so can come during a return.
const IN_THE_OPEN = ["holding", "helping_the_runner", MISCONDUCT];
const DOWNS = {
  run: "run",
  pass: "pass",
  turnover: "turnover",
  kickoff: "kickoff",
  punt: "punt",
  missed_field_goal: "kick",
  field_goal: "field goal",
  touchdown: "touchdown",
  safety: "safety",
  try: "try",
  possession_lost: "stop",
};

function commonFouls({ ball, down }, side) {
  const sure = ball.spot !== null && !down?.returners;
  if (!sure) return ["holding", "false_start", "offside", "delay_of_game", MISCONDUCT];
  const atTheLine = ball.side === side ? "false_start" : "offside";
  return ["holding", atTheLine, "illegal_formation", "delay_of_game", MISCONDUCT];
}

export function flagStep(pad) {
  const { game } = pad.sheet;
  const teams = ["home", "visitor"].map((side) => {
    const keys = commonFouls(game, side).map((foul) => foulKey(pad, SHORT[foul], side, foul));
    const heading = el("h2", { className: "team-name" }, game.names[side]);
    const more = key("Other…", () => offerAllFouls(pad, side));
    return el("div", { className: "fouls", role: "group", ariaLabel: game.names[side] }, heading, keys, more);
  });
  return { prompt: "Which foul, and on whom?", keys: teams, look: "pairs by-team" };
}

function foulKey(pad, label, side, foul, then = () => {}) {
  const choose = () => {
    then();
    pad.open(outcomeStep(side, foul));
  };
  return key(label, choose, { disabled: !readingsOf(pad.sheet, side, foul).length });
}

function offerAllFouls(pad, side) {
  const { sheet } = pad;
  // The referee says what these cost.
  const byHand = (foul) => () => {
    pad.close();
    ask(sheet, "penalty", { side, foul, decision: "accepted", when: sheet.game.over ? "play" : "between" });
  };
  const keys = Object.entries(sheet.setup.fouls).map(([foul, name]) =>
    foul === "unfair_act" ? button(name, byHand(foul)) : foulKey(pad, name, side, foul, () => dialog.close()),
  );
  const dialog = openDialog(
    `Foul on ${sheet.game.names[side]}`,
    el("div", { className: "keys" }, keys, button("Another foul", byHand("other"))),
    button("Cancel", () => dialog.close(), "bare"),
  );
}

// The ways in which the foul could have come about, likeliest first: { label, fields, offense }.
function readingsOf({ game, setup, keepsPlays }, side, foul) {
  const { rules } = setup;
  const { down, ball } = game;
  const timing = rules[`penalty.${foul}.timing`];
  const kicking = isKicking(listedCost(foul, "offence", rules));
  const onDown = [];
  if (down && (timing !== "dead" || kicking)) {
    const name = DOWNS[down.steps.at(-1).event.type];
    const open = down.returners && IN_THE_OPEN.includes(foul);
    if (open) onDown.push({ label: "on the return", fields: { when: "return" }, offense: down.returners });
    const label = open ? `before the ${DOWNS[down.steps[0].event.type]}` : `on the ${name}`;
    // Only its return is played on a kickoff.
    if (!(open && down.has("kickoff")))
      onDown.push({ label, fields: { when: "play" }, offense: offenseOf(down.snap.ball) });
  }
  const unlogged = `on a ${game.try_pending ? "try" : "play"} not logged`;
  const label = { dead: "", either: "between plays", live: unlogged }[timing];
  let since = [{ label, fields: { when: "between" }, offense: offenseOf(ball) }];
  const atKickoff =
    kicking || !(offenseOnly(foul, rules) || (timing === "live" && IN_THE_OPEN.includes(foul)));
  if (ball.kick_from !== null && atKickoff && (keepsPlays || kicking)) {
    since = [{ label: "at the kickoff", fields: { when: "kick" }, offense: offenseOf(ball) }];
  } else if (ball.kick_from !== null && keepsPlays) {
    // It can have come only on the down before, or on a return that is still to be logged.
    since = [];
  } else if (ball.spot === null && !game.try_pending) {
    // The sheet cannot know who has the ball.
    const onOffense = { label: "on offense", fields: { when: "between", unit: "offence" }, offense: side };
    const onDefense = {
      label: "on defense",
      fields: { when: "between", unit: "defence" },
      offense: other(side),
    };
    since = ball.side === side ? [onOffense, onDefense] : [onDefense, onOffense];
  }
  if (game.over) since = [];
  // A snap since the last entry means that the foul came on a later play.
  const readings = game.clocks.counted ? [...since, ...onDown] : [...onDown, ...since];
  return readings.filter(({ offense }) => kicking || offense === side || !offenseOnly(foul, rules));
}

function outcomeStep(side, foul, where = {}) {
  return (pad) => {
    const { sheet } = pad;
    const { game, setup } = sheet;
    const readings = readingsOf(sheet, side, foul);
    const cost = listedCost(foul, "offence", setup.rules);
    const needsSpot = sheet.keepsPlays && ["foul", "catch"].includes(cost.spot) && where.x === undefined;
    const option = (title, fields, look, disabled = false) => {
      const detail = sheet.shorten(outcomeOf(sheet.preview("penalty", fields), game, fields));
      return key(title, () => pad.record("penalty", fields), { look, detail, disabled });
    };
    const fieldsOf = ({ fields, offense }) => {
      const measuredBy = cost.spot === "catch" ? other(side) : offense;
      const spot = where.x === undefined ? undefined : pad.spotFor(measuredBy, where.x);
      return { side, foul, ...fields, spot };
    };
    const accepted = readings.map((each) =>
      option(`Accept ${each.label}`.trim(), fieldsOf(each), "", needsSpot),
    );
    const likeliest = fieldsOf(readings[0] ?? {});
    const declinable = setup.rules[`penalty.${foul}.declinable`];
    return {
      prompt: `${setup.fouls[foul]}, ${game.names[side]}. ${askForSpot(sheet, side, readings, cost, where)}`,
      keys: [
        ...accepted,
        declinable && option("Decline", { ...likeliest, decision: "declined" }, "plain"),
        likeliest.when !== "between" &&
          option("Both sides fouled", { ...likeliest, decision: "offset" }, "plain"),
      ],
      look: "pairs outcomes",
      onSpot: sheet.keepsPlays && ((x) => pad.open(outcomeStep(side, foul, { x }))),
      marker: where.x,
    };
  };
}

function askForSpot({ game, keepsPlays }, side, readings, cost, where) {
  if (!keepsPlays) return "";
  if (where.x !== undefined) return "Tap the field again to move the spot of the foul.";
  if (["foul", "catch"].includes(cost.spot)) return "Tap where it happened.";
  const onReturn = readings[0]?.fields.when === "return" && readings[0].offense === side;
  if (onReturn || cost.spot === "deeper") return "Tap where it happened, if that is farther back.";
  const { ball } = game.down?.snap ?? game;
  const backedUp = ball.side === side && ball.spot !== null && ball.spot <= 20 && readings[0]?.label;
  return backedUp ? "If it was in the end zone, tap there." : "";
}

// Such as "3rd and 15 at own 40", with the score or the team if either changes.
function outcomeOf(after, before, { decision }) {
  const { ball, names } = after;
  const score = `${after.home_score}–${after.visitor_score}`;
  const scored = before.down?.scorer ? `${score}. ` : "";
  if (after.over) return `${score}. Game over`;
  if (ball.due) return `${ball.due[0] === "safety" ? "Safety" : "Touchdown"} for ${names[ball.due[1]]}`;
  if (ball.try_from) return `${score}. Try from the ${ball.try_from.join(" or the ")}`;
  if (after.try_pending) return `${score}. The try is next`;
  const { keeps_plays, lines } = after;
  if (ball.kick_from !== null && (keeps_plays || scored))
    return `${scored}Kickoff from the ${ball.kick_from}`;
  if (ball.spot === null) return scored + (decision ? "No yards" : lines.at(-1).text.split(": ").at(-1));
  const changes = before.down && before.down.snap.ball.side !== before.ball.side;
  const team = changes || ball.side !== before.ball.side ? `${names[ball.side]}, ` : "";
  const where = ball.spot < 50 ? `own ${ball.spot}` : `opp. ${100 - ball.spot}`;
  return `${scored}${team}${downAndDistance(ball)} at ${ball.spot === 50 ? "midfield" : where}`;
}
