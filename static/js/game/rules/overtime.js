// When overtime is won, as in games/rules/football/overtime.py. Its state is { first, chances_used }.
import { other } from "./ball.js";

const ANSWERABLE = { modified_sudden_death: ["field_goal"], both_possess: ["field_goal", "touchdown"] };

export const overtimeFor = (first) => ({ first, chances_used: 0 });

export function afterLoss({ first, chances_used }, side) {
  return { first, chances_used: Math.max(chances_used, side === first ? 1 : 2) };
}

export function afterScore({ first, chances_used }, type, side, rules) {
  const opening = side === first && !chances_used;
  return { first, chances_used: opening && ANSWERABLE[rules["overtime.rule"]].includes(type) ? 1 : 2 };
}

export function isWon(overtime, leader, trying) {
  return overtime?.chances_used === 2 && leader !== null && [null, leader].includes(trying);
}

export function whatEndsIt(overtime, leader, trying, { rules, names }) {
  if (!overtime?.chances_used) {
    if (ANSWERABLE[rules["overtime.rule"]].includes("touchdown"))
      return "Both sides get the ball, unless the defense scores on the first possession.";
    return "A touchdown or safety wins. A field goal on the first possession can be answered.";
  }
  if (overtime.chances_used === 2 && trying)
    return `After the try by ${names[trying]}, a lead wins. If it is tied, the next score wins.`;
  if (!leader) return "The next score wins.";
  return `${names[other(leader)]} must answer on this possession, or ${names[leader]} wins. Going ahead wins; a tie means the next score wins.`;
}
