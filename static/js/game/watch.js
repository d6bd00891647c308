// A scoreboard that follows a game, or whichever game is on a board.
import { offerFullScreen } from "../full-screen.js";
import { drawGamecast } from "./gamecast.js";
import { drawScoreboard, showLink } from "./scoreboard.js";
import { follow } from "./stream.js";
import { keepTime, measureAfresh, serverNow } from "./time.js";

const root = document.querySelector("[data-follow]");
let state = JSON.parse(root.querySelector("script").textContent);
const game = () => ("game" in state ? state.game : state);
const ahead = () => game()?.ahead_ms ?? 0;
const tick = () => drawScoreboard(root, game(), serverNow() + ahead(), { idle: state.board });
const drawAll = () => {
  tick();
  drawGamecast(document, game());
};

keepTime(Number(root.dataset.now));
drawAll();
setInterval(tick, 100);
window.addEventListener("resize", drawAll);
follow(
  root.dataset.follow,
  (next) => {
    const before = ahead();
    state = next;
    // The server's clock has been set.
    if (Math.abs(ahead() - before) > 1000) measureAfresh();
    drawAll();
  },
  (linked) => showLink(root, linked),
);

offerFullScreen();
