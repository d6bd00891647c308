// Turns the wall display's slides. It needs no connection: panels.js replaces them when it has one.
import { offerFullScreen } from "./full-screen.js";

const SLIDE_MS = 10000;
const wall = document.querySelector(".hall-wall");
const pause = wall.querySelector("[data-pause]");
let place = 0;
let timer;

function show() {
  const slides = [...wall.querySelectorAll(".slide")];
  if (place >= slides.length) place = 0;
  for (const [index, slide] of slides.entries()) slide.classList.toggle("shown", index === place);
  wall.querySelector("[data-place]").textContent = slides.length ? `${place + 1} of ${slides.length}` : "";
}

function turn(step) {
  place += step;
  show();
  clearTimeout(timer);
  if (pause.ariaPressed !== "true") timer = setTimeout(() => turn(1), SLIDE_MS);
}

for (const panel of wall.querySelectorAll("[data-live-panel]")) {
  new MutationObserver(show).observe(panel, { childList: true });
}
wall.querySelector("[data-next]").addEventListener("click", () => turn(1));
pause.addEventListener("click", () => {
  pause.ariaPressed = String(pause.ariaPressed !== "true");
  turn(0);
});
offerFullScreen();
turn(0);
