// The scoreboard and the field.
import { el } from "../dom.js";
import { across, drawField, WHOLE_FIELD } from "../game/field.js";

const MOVE_MS = 600;
const field = document.getElementById("field");
const keepStill = matchMedia("(prefers-reduced-motion: reduce)");
let shown = null;
let frame = 0;

export const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

function team(side, state, names) {
  const { score, timeouts } = state.teams[side];
  const hasBall = state.ball.spot !== null && state.ball.side === side && state.phase !== "over";
  return el(
    "div",
    { className: `strategy-team is-${side}` },
    el("span", { className: "strategy-name" }, names[side]),
    el("strong", {}, score, hasBall && el("span", { className: "strategy-ball", title: "Has the ball" })),
    el("span", { className: "strategy-small" }, `${timeouts} timeout${timeouts === 1 ? "" : "s"}`),
  );
}

function clock(state) {
  const ended = ["end", "over"].includes(state.phase);
  const atSnap = !ended && state.running ? `${minutes(state.clock - state.running)} at the snap` : "";
  const overtime = state.period > 4 ? " in overtime" : "";
  return el(
    "div",
    { className: "strategy-clock" },
    el("span", { className: "strategy-period" }, ended ? "" : state.period_name),
    el("strong", {}, ended ? "Final" : minutes(state.clock)),
    el("span", { className: "strategy-small" }, ended ? overtime : atSnap),
  );
}

// The ball slides from where it last lay, and leaves a trail if the same side still has it.
function moveBall(ball, before, names) {
  cancelAnimationFrame(frame);
  const slides = ball.spot !== null && before && before.spot !== null;
  const start = slides ? across(across(before.spot, before.side), ball.side) : ball.spot;
  const began = performance.now();
  const draw = () => {
    const part = slides && !keepStill.matches ? Math.min(1, (performance.now() - began) / MOVE_MS) : 1;
    const spot = slides ? start + (ball.spot - start) * (1 - (1 - part) ** 3) : ball.spot;
    const drive =
      slides && before.side === ball.side ? { side: ball.side, start, moves: [["run", spot]] } : null;
    drawField(field, { ball: { ...ball, spot }, drive, names }, WHOLE_FIELD);
    if (part < 1) frame = requestAnimationFrame(draw);
  };
  draw();
}

export function drawBoard(state, names) {
  const score = document.getElementById("score");
  score.replaceChildren(team("home", state, names), clock(state), team("visitor", state, names));
  document.getElementById("situation").textContent = state.situation;
  const ball = state.phase === "over" ? { spot: null } : state.ball;
  if (JSON.stringify([ball, names]) !== JSON.stringify([shown?.ball, shown?.names])) {
    moveBall(ball, shown?.ball, names);
  }
  shown = { ball, names };
}

window.addEventListener("resize", () => shown && moveBall(shown.ball, null, shown.names));
