// For spectators: the drive on the field, the scoring summary and the box score.
import { el } from "../dom.js";
import { drawField, WHOLE_FIELD } from "./field.js";
import { face } from "./rules/readings.js";
import { yardsIn } from "./rules/wording.js";
import { say } from "./scoreboard.js";

const SIDES = ["home", "visitor"];
const TEAM_STATS = { yards: "Total yards", rushing_yards: "Rushing", passing_yards: "Passing" };
// Each part of a box score: the statistic that puts a figure in it, and its words.
const PARTS = {
  Passing: ["passes", (row) => `${row.completions} of ${row.passes}, ${yardsIn(row.passing_yards)}`],
  Rushing: ["carries", (row) => `${row.carries} for ${yardsIn(row.rushing_yards)}`],
  Receiving: ["catches", (row) => `${row.catches} for ${yardsIn(row.receiving_yards)}`],
  Tackles: ["tackles", (row) => row.tackles],
  Takeaways: ["takeaways", (row) => row.takeaways],
};

const periodOf = (period) => (period > 4 ? "OT" : `Q${period}`);

function table(headings, rows) {
  const cell = (tag, scope) => (text, place) =>
    el(tag, { className: place ? "number" : "", ...(scope && { scope }) }, text);
  const row = ([name, ...values]) =>
    el(
      "tr",
      {},
      cell("th", "row")(name, 0),
      values.map((value) => cell("td")(value, 1)),
    );
  const head = el("thead", {}, el("tr", {}, headings.map(cell("th", "col"))));
  return el("div", { className: "frame compact" }, el("table", {}, head, el("tbody", {}, rows.map(row))));
}

function driveWords({ drive, names, lines }) {
  if (!drive) return "";
  const plays = drive.moves.filter(([type]) => type !== "penalty").length;
  const yards = (drive.moves.at(-1)?.[1] ?? drive.start) - drive.start;
  const last = lines.findLast(({ type }) =>
    ["run", "pass", "penalty", "kickoff", "punt", "turnover"].includes(type),
  );
  const soFar = `${plays} play${plays === 1 ? "" : "s"}, ${yardsIn(yards)}`;
  const ending = drive.score && `, ${drive.score.replace("_", " ")}`;
  // A line ends with the down and distance, which the scoreboard already shows.
  const situation = last?.text.lastIndexOf(`. ${names[drive.side]} ball,`) ?? -1;
  const lastPlay = situation > 0 ? ` Last play: ${last.text.slice(0, situation)}.` : "";
  return `${names[drive.side]} drive: ${soFar}${ending}.${lastPlay}`;
}

function scoring({ scoring }) {
  const row = ({ period, clock_ms, text, score }) =>
    el(
      "li",
      {},
      el("span", { className: "small quiet" }, periodOf(period), clock_ms !== null && ` ${face(clock_ms)}`),
      el("span", { className: "main" }, text),
      el("strong", {}, score.join("–")),
    );
  return scoring.length ? [el("h3", {}, "Scoring"), el("ol", { className: "list" }, scoring.map(row))] : [];
}

function playerName(label, id) {
  const names = JSON.parse(document.getElementById("player-names")?.textContent ?? "{}");
  return names[id] ?? `${/^\d/.test(label) ? "#" : ""}${label}`;
}

function figures(name, { figures, figure_ids }) {
  const facts = Object.entries(PARTS).flatMap(([part, [stat, words]]) => {
    const rows = Object.entries(figures).filter(([, row]) => row[stat]);
    rows.sort(([, one], [, two]) => two[stat] - one[stat]);
    const lines = rows.map(([label, row]) =>
      el("div", {}, `${playerName(label, figure_ids[label])}: ${words(row)}`),
    );
    return lines.length ? [el("dt", {}, part), el("dd", {}, lines)] : [];
  });
  const list = el("dl", { className: "facts" }, facts);
  return facts.length > 0 && el("div", { className: "card stack tight" }, el("strong", {}, name), list);
}

function boxScore(game) {
  const { periods, names, stats } = game;
  const totals = [game.home_score, game.visitor_score];
  const byPeriod = table(
    ["Team", ...periods.map((_, place) => periodOf(place + 1)), "Total"],
    SIDES.map((side, place) => [names[side], ...periods.map((points) => points[place]), totals[place]]),
  );
  const yards = Object.entries(TEAM_STATS).map(([stat, name]) => [
    name,
    ...SIDES.map((side) => stats[side][stat] ?? "–"),
  ]);
  const kept = SIDES.some((side) => stats[side].yards !== null);
  return [
    el("h3", {}, "Box score"),
    byPeriod,
    kept && table(["Yards", names.home, names.visitor], yards),
    ...SIDES.map((side) => figures(names[side], stats[side])),
  ];
}

// A page has whichever of these parts it wants.
export function drawGamecast(root, game) {
  const drive = root.querySelector("[data-drive]");
  if (drive) {
    drive.hidden = !game?.keeps_plays || game.over || game.closed;
    if (!drive.hidden) drawField(drive.querySelector("svg"), game, WHOLE_FIELD);
    say(drive.querySelector("p"), game ? driveWords(game) : "");
  }
  const parts = game?.started ? [...scoring(game), ...boxScore(game)] : [];
  root.querySelector("[data-box-score]")?.replaceChildren(...parts.filter(Boolean));
}
