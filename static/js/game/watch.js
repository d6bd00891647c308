// A scoreboard that follows a game, or whichever game is on a board.
import { drawScoreboard, showLink } from "./scoreboard.js";
import { follow } from "./stream.js";
import { keepTime, serverNow } from "./time.js";

const root = document.querySelector("[data-follow]");
let state = JSON.parse(root.querySelector("script").textContent);
const draw = () => drawScoreboard(root, "game" in state ? state.game : state, serverNow(), state.board);

keepTime(Number(root.dataset.now));
draw();
setInterval(draw, 100);
follow(
  root.dataset.follow,
  (next) => {
    state = next;
    draw();
  },
  (linked) => showLink(root, linked),
);

document.querySelector("[data-fill-screen]")?.addEventListener("click", () => {
  document.documentElement.requestFullscreen?.();
  // Only a secure origin may keep the screen awake.
  navigator.wakeLock?.request().catch(() => {});
});
