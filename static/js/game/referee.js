// The parts of the console that the timekeeper's screen does not have.
import { el } from "../dom.js";
import { flagStep } from "./flag-steps.js";
import { workKeyboard } from "./keyboard.js";
import { showLog } from "./log.js";
import { showNotes } from "./notes.js";
import { endOfPeriod, endPeriod, nudgeOf, offerBallast, timeoutStep } from "./other-entries.js";
import { Pad } from "./pad.js";
import { firstStep } from "./play-steps.js";
import { showSigners } from "./signing.js";

const UNITS = { timed: "minutes", board: "board seconds", plays: "plays" };
const all = (selector) => document.querySelectorAll(selector);

function drawPregame({ pregame, clocks, names, second_half_choice, lines }) {
  const facts = {
    Timing: `${clocks.length} ${UNITS[clocks.mode]} a quarter${clocks.mode === "timed" && clocks.continuous ? ", continuous" : ""}`,
    "Home jerseys": pregame.home_uniform,
    "Visitors' jerseys": pregame.visitor_uniform,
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

function workPanels(sheet) {
  const refreshLog = showLog(sheet);
  const open = (name) => {
    document.querySelector(".console").dataset.showing = name;
    for (const panel of all("[data-panel]")) panel.classList.toggle("open", panel.dataset.panel === name);
    for (const tab of all("nav [data-tab]")) tab.ariaCurrent = String(tab.dataset.tab === name);
    refreshLog();
  };
  for (const tab of all("[data-tab]")) {
    tab.addEventListener("click", () => {
      // So that the phone's Back button returns to the game, and does not leave it.
      if (tab.dataset.tab !== "game" && !history.state?.away) history.pushState({ away: true }, "");
      open(tab.dataset.tab);
    });
  }
  window.addEventListener("popstate", () => open("game"));
  for (const key of all("[data-log=kickoff_due], [data-log=resume]"))
    key.addEventListener("click", () => open("game"));
  const { over, started, signers } = sheet.game;
  const usual = over && signers.length ? "sign" : over || started ? "game" : "before";
  open(location.hash === "#more" ? "more" : usual);
}

// Returns the pad.
export function workReferee(sheet) {
  workPanels(sheet);
  const pad = new Pad(sheet, (pad) => {
    const { closed, over, suspended, kickoff_due } = sheet.game;
    return sheet.keepsPlays && !(closed || over || suspended || kickoff_due) ? firstStep(pad) : null;
  });
  const acts = {
    flag: () => {
      // A foul can extend the period, so the referee ends it again afterward.
      const end = endOfPeriod(sheet);
      if (end) sheet.undo(end);
      pad.open(flagStep);
    },
    timeout: () => pad.open(timeoutStep),
    cancel: () => pad.close(),
    endPeriod: () => endPeriod(pad),
    finish: () => sheet.sign({ reading: sheet.game.reading }, "Finish"),
    ballast: () => offerBallast(sheet),
    plays: () => sheet.keepPlays(true),
    scores: () => sheet.keepPlays(false),
  };
  for (const key of all("[data-act]")) key.addEventListener("click", acts[key.dataset.act]);
  const nudges = [...all("[data-nudge]")].map((key) => [key, () => nudgeOf(pad, Number(key.dataset.nudge))]);
  for (const [key, nudge] of nudges) key.addEventListener("click", () => nudge()?.());
  document.addEventListener("stepped", () => {
    for (const [key, nudge] of nudges) key.disabled = !nudge();
    for (const key of all("[data-depth]"))
      key.ariaPressed = String((key.dataset.act === "plays") === sheet.keepsPlays);
  });
  pad.draw();
  workKeyboard(pad);
  showSigners(sheet);
  showNotes(sheet);
  sheet.onChange(drawPregame);
  return pad;
}
