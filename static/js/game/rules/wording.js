// Events and situations in the referee's words, as in games/rules/sheets/wording.py, which supplies the phrases.
import { GOAL, other } from "./ball.js";

export const ordinal = (number) => `${number}${["st", "nd", "rd"][number - 1] ?? "th"}`;
export const yardsIn = (yards) => `${yards} yard${yards === 1 ? "" : "s"}`;

export function figureOf({ type, fields }) {
  if (type === "fallen_ballast" && fields.figure_name) return fields.figure_name;
  return fields.figure ? `#${fields.figure}` : "";
}

export function describe(event, { names, phrases, fouls }) {
  const { type, fields } = event;
  const { yards = 0, receiver, note } = fields;
  const blanks = {
    clock: "game",
    ...fields,
    side: `${names[fields.side]} ${figureOf(event)}`.trim(),
    to: receiver && "spot" in fields ? ` to #${receiver}` : "",
    yards: (yards < 0 ? "a loss of " : "") + yardsIn(Math.abs(yards)),
    foul: fouls[fields.foul] ?? "Foul",
  };
  const phrase = phrases[type] ?? phrases[`${type} ${fields.result ?? fields.points}`];
  return phrase.replace(/\{(\w+)\}/g, (_, name) => blanks[name]) + (note ? ` (${note})` : "");
}

export function downAndDistance(ball) {
  return `${ordinal(ball.down)} and ${ball.line_to_gain === GOAL ? "goal" : ball.line_to_gain - ball.spot}`;
}

export function yardLine(side, spot, names) {
  if (spot * 2 === GOAL) return "midfield";
  return spot * 2 < GOAL ? `its own ${spot}` : `the ${names[other(side)]} ${GOAL - spot}`;
}

export function situation(ball, names) {
  const { side, spot, due, try_from } = ball;
  if (due) return `${due[0] === "safety" ? "Safety" : "Touchdown"} for ${names[due[1]]}.`;
  if (try_from)
    return `${names[side]} to try: a kick from the ${try_from[0]}, or a play from the ${try_from[1]}.`;
  if (spot === null) return "";
  return `${names[side]} ball, ${downAndDistance(ball)} at ${yardLine(side, spot, names)}.`;
}
