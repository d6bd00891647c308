// The controls that only the clocks have: start and stop, the board's switch, and the sound of a cue.

import { isRunning, mainClock } from "./rules/readings.js";
import { cueOf, say } from "./scoreboard.js";
import { serverNow } from "./time.js";

const running = ({ clocks }, now) => isRunning(clocks[mainClock(clocks, now)], now);

// Board time counts while the button or the space bar is held.
function workBoardSwitch(sheet, button) {
  let held = false;
  const hold = (down) => {
    if (down === held) return;
    held = down;
    button.ariaPressed = String(down);
    say(button, down ? "Board is running" : "Hold while the board runs");
    sheet.log(down ? "board_on" : "board_off");
  };
  button.addEventListener("pointerdown", (event) => {
    button.setPointerCapture(event.pointerId);
    hold(true);
  });
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const type of ["pointerup", "pointercancel"]) button.addEventListener(type, () => hold(false));
  window.addEventListener("blur", () => hold(false));
  for (const type of ["keydown", "keyup"]) {
    document.addEventListener(type, (event) => {
      const usable = button.offsetParent && !event.target.closest("input, select, dialog");
      if (event.code !== "Space" || !(usable || held)) return;
      event.preventDefault();
      hold(type === "keydown");
    });
  }
}

// One key steps through the huddle, the snap and the whistle. Gives its label, and the event that it logs.
function nextSignal({ game: { clocks, ball }, keepsPlays }) {
  const kicking = keepsPlays && ball.kick_from !== null;
  if (clocks.live) return ["Whistle", "whistle", {}];
  if (clocks.play.running_since === null)
    return ["Huddle", "play_clock", kicking ? { variant: "free_kick" } : {}];
  return kicking ? ["Kick", "snap", { free_kick: true }] : ["Snap", "snap", {}];
}

function beeper() {
  let audio;
  // A browser allows sound only once the page has been touched.
  document.addEventListener("click", () => {
    audio ??= new AudioContext();
    audio.resume();
  });
  return () => {
    if (!audio || !document.querySelector("[data-sound]").checked) return;
    const tone = new OscillatorNode(audio, { type: "square", frequency: 880 });
    tone.connect(new GainNode(audio, { gain: 0.3 })).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + 0.35);
    navigator.vibrate?.(200);
  };
}

// Returns what to do at each tick.
export function workClocks(sheet) {
  const toggles = document.querySelectorAll("[data-run-clock]");
  for (const toggle of toggles) {
    toggle.addEventListener("click", () =>
      sheet.log(running(sheet.game, serverNow()) ? "clock_stop" : "clock_start"),
    );
  }
  for (const button of document.querySelectorAll("[data-hold]")) workBoardSwitch(sheet, button);
  const signal = document.querySelector("[data-next-signal]");
  signal?.addEventListener("click", () => sheet.log(...nextSignal(sheet).slice(1)));
  const beep = beeper();
  let sounded = "";
  return (game, now) => {
    for (const toggle of toggles) say(toggle, running(game, now) ? "Stop clock" : "Start clock");
    if (signal) say(signal, nextSignal(sheet)[0]);
    const cue = cueOf(game, now);
    if (cue && cue !== sounded) beep();
    sounded = cue;
  };
}
