// A scoreboard that follows a game, or whichever game is on a board.
import { offerFullScreen } from "../full-screen.js";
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

offerFullScreen();
