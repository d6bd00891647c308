// A chart's cells, drawn small enough that ten fit across a phone.
import { el } from "../dom.js";

// Each form gives the cell's big line, its small line, and how it looks to the offense.
const FORMS = [
  [/^(-?\d+P|-\d+LOD)(?: AND 1ST)? OR (.+)$/, (found) => [found[1], `or ${found[2]}`, "flag"]],
  [/^(\d+P) AND 1ST$/, (found) => [found[1], "1st", "flag"]],
  [/^(-\d+)LOD$/, (found) => [`${found[1]}P`, "down", "flag"]],
  [/^-?\d+P$/, (found) => [found[0], "", "flag"]],
  [/^INT(.+)$/, (found) => ["INT", found[1], "turnover"]],
  [/^F$/, () => ["F", "", "turnover"]],
  [/^LG$/, () => ["LG", "", "long"]],
  [/^I$/, () => ["inc", "", "none"]],
  [/^(-\d+)S$/, (found) => [found[1], "sack", "loss"]],
  [/^(-?\d+)(.*)$/, (found) => [found[1], found[2], lookOfGain(Number(found[1]))]],
];

function lookOfGain(yards) {
  if (yards >= 10) return "long";
  if (yards > 0) return "gain";
  return yards < 0 ? "loss" : "none";
}

export function cell(text, heading = "", look = "") {
  const [pattern, read] = FORMS.find(([pattern]) => pattern.test(text));
  const [big, small, usualLook] = read(text.match(pattern));
  return el(
    "span",
    { className: `strategy-cell is-${look || usualLook}` },
    heading && el("i", {}, `${heading} `),
    el("b", {}, `${big} `),
    small && el("small", {}, `${small} `),
  );
}

export const isCard = (call) => /^[A-J]$/.test(call);
export const playOf = (call) => call.match(/^(?:try_)?(\d+)$/)?.[1];

// The name of a play or card. A spectator may not have the chart.
export function nameOf(call, chart) {
  const key = playOf(call) ?? call;
  return [...(chart?.plays ?? []), ...(chart?.cards ?? [])].find((each) => each.call === key)?.name ?? "";
}

export function rowOf(call, chart) {
  if (call === "punt") return chart.cards.map((card) => cell(card.punt, card.call, "none"));
  if (isCard(call)) {
    const column = chart.cards.findIndex((card) => card.call === call);
    return chart.plays.map((play) => cell(play.cells[column], play.call));
  }
  const play = chart.plays.find((each) => each.call === playOf(call));
  return play ? play.cells.map((text, column) => cell(text, chart.cards[column].call)) : [];
}

export function cellFor(play, card, chart) {
  const column = chart?.cards.findIndex((each) => each.call === card);
  return chart?.plays.find((each) => each.call === playOf(play))?.cells[column];
}

const WORDS = [
  [/^(\d+)P$/, (yards) => `${yards} yards against the defense`],
  [/^(\d+)P AND 1ST$/, (yards) => `${yards} yards against the defense, and a first down`],
  [/^-(\d+)P$/, (yards) => `${yards} yards against the offense`],
  [/^-(\d+)LOD$/, (yards) => `${yards} yards against the offense, and loss of down`],
  [/^INT/, () => "an interception"],
  [/^F$/, () => "a lost fumble"],
  [/^LG$/, () => "a long gain"],
  [/^I$/, () => "an incomplete pass"],
  [/^-(\d+)/, (yards) => `a loss of ${yards}`],
  [/^(\d+)/, (yards) => `a gain of ${yards}`],
];

function inWords(text) {
  const [pattern, say] = WORDS.find(([pattern]) => pattern.test(text));
  return say(text.match(pattern)[1]);
}

// A cell such as "-10P OR 11", for the side that has to choose.
export function choiceOnFlag(flag) {
  const [penalty, play] = flag.split(" OR ").map(inWords);
  return `The penalty is ${penalty}. The play was ${play}.`;
}
