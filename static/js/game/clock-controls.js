// The controls that only the clocks have: start and stop, the board's switch, and the sound of a cue.
import { cueOf, say } from "./scoreboard.js";
import { isRunning, mainClock, serverNow } from "./time.js";

const running = ({ clocks }, now) => isRunning(clocks[mainClock(clocks, now)], now);

// Board time counts while the button or the space bar is held.
function workBoardSwitch(sheet) {
  const button = document.querySelector("[data-hold]");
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
  workBoardSwitch(sheet);
  const beep = beeper();
  let sounded = "";
  return (game, now) => {
    for (const toggle of toggles) say(toggle, running(game, now) ? "Stop the clock" : "Start the clock");
    const cue = cueOf(game, now);
    if (cue && cue !== sounded) beep();
    sounded = cue;
  };
}
