// The parts of the console that the timekeeper's screen does not have.
import { button, el } from "../dom.js";
import { recall, remember } from "../memory.js";
import { showLog } from "./log.js";
import { showSigners } from "./signing.js";
import { figureOf } from "./words.js";

const UNITS = { timed: "minutes", board: "board seconds", plays: "plays" };

// The home team attacks to the right.
function drawField({ ball }) {
  const x = (spot) => (ball.side === "home" ? spot : 100 - spot);
  const [placed, way] = [ball.spot !== null, ball.side === "home" ? 1 : -1];
  const marker = `M${x(ball.spot)} 0v22m0 -11l${-4 * way} -3v6z`;
  document.querySelector("[data-ball]").setAttribute("d", placed ? marker : "");
  document.querySelector("[data-to-gain]").setAttribute("d", placed ? `M${x(ball.line_to_gain)} 0v30` : "");
}

function drawPregame({ pregame, clocks, names, second_half_choice, lines }) {
  const facts = {
    Timing: `${clocks.length} ${UNITS[clocks.mode]} a quarter${clocks.mode === "timed" && clocks.continuous ? ", continuous" : ""}`,
    "Home uniform": pregame.home_uniform,
    "Visitors' uniform": pregame.visitor_uniform,
    "Board speed": pregame.board_speed_ms && `${pregame.board_speed_ms / 1000} seconds`,
    Chains: pregame.chains,
    Toss: lines.findLast(({ type }) => type === "toss")?.text,
    "Second-half choice": names[second_half_choice],
  };
  const rows = Object.entries(facts).flatMap(([name, fact]) =>
    fact ? [el("dt", {}, name), el("dd", {}, fact)] : [],
  );
  document.querySelector("[data-pregame]").replaceChildren(...rows);
}

// A doubt can be dismissed on this device. One that arises again in the same words is a new one.
let dismissed = recall("dismissed") ?? [];

function drawDoubts(game, rules) {
  const { doubts, fallen_ballast, names } = game;
  const note = (text, ...more) => el("div", { className: "note warning doubt" }, el("p", {}, text), more);
  const queries = doubts.flatMap((text, place) => {
    const key = [
      game.id,
      game.sheet,
      doubts.slice(0, place).filter((each) => each === text).length,
      text,
    ].join();
    const dismiss = () => {
      dismissed = remember("dismissed", [...dismissed.slice(-50), key]);
      drawDoubts(game, rules);
    };
    return dismissed.includes(key) ? [] : [note(text, button("Dismiss", dismiss))];
  });
  const barred = (rules["ballast.disqualifies"] ? fallen_ballast : []).map(({ fields }) =>
    note(`${names[fields.side]} ${figureOf(fields)} is out of the game.`),
  );
  document.querySelector("[data-doubts]").replaceChildren(...(game.closed ? [] : [...queries, ...barred]));
}

export function workReferee(sheet) {
  const refreshLog = showLog(sheet);
  const open = (name) => {
    for (const panel of document.querySelectorAll("[data-panel]"))
      panel.classList.toggle("open", panel.dataset.panel === name);
    for (const tab of document.querySelectorAll("nav [data-tab]"))
      tab.ariaCurrent = String(tab.dataset.tab === name);
    refreshLog();
  };
  for (const tab of document.querySelectorAll("[data-tab]"))
    tab.addEventListener("click", () => open(tab.dataset.tab));
  for (const kick of document.querySelectorAll("[data-log=kickoff_due]"))
    kick.addEventListener("click", () => open("score"));
  const usual = sheet.game.over ? "sign" : sheet.game.started ? "score" : "before";
  open(location.hash === "#more" ? "more" : usual);

  const ballast = document.querySelector("[data-ballast]");
  document.querySelector("[data-open-ballast]").addEventListener("click", () => {
    for (const team of ballast.querySelectorAll("details")) team.open = false;
    ballast.showModal();
  });
  showSigners(sheet);
  sheet.onChange((game) => {
    drawField(game);
    drawPregame(game);
    drawDoubts(game, sheet.setup.rules);
  });
}
