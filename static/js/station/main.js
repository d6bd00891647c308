// The inspection station. A screen is { node, draw?, onkey? }, and one is shown at a time.
import { button, el } from "../dom.js";
import { savePage } from "../memory.js";
import { openQueue } from "../queue.js";
import { showQueue } from "../queue-status.js";
import { shieldEveryTap } from "../taps.js";
import { Hall } from "./hall.js";
import { lockScreen } from "./lock.js";
import { note, redraw } from "./parts.js";
import { scaleScreen, scaleWarning } from "./scale.js";
import { teamsScreen } from "./teams.js";
import { visitScreen } from "./visit.js";

const REFRESH_MS = 15000;
const IDLE_MS = 5 * 60 * 1000;

const part = (id) => document.getElementById(id);
const setup = JSON.parse(part("setup").textContent);
const queue = await openQueue({
  name: `station:${setup.tournament}`,
  author: setup.author,
  accepts: /^\/api\/v1\/(entries\/\w+\/station\/(inspections|metal)|tournaments\/\w+\/scale-checks)\/$/,
});
const hall = new Hall(setup, queue);
let screen;
let lastTouch = Date.now();

function show(next) {
  screen = next;
  part("screen").replaceChildren(screen.node);
  scrollTo(0, 0);
  draw();
}

function draw() {
  if (screen.team && !hall.team(screen.team)) return showTeams();
  const { author } = queue;
  redraw(
    part("who"),
    author && el("strong", {}, author.name),
    author && setup.tablet && button("Lock", lock),
  );
  redraw(
    part("warnings"),
    hall.refusal && note("error", hall.refusal),
    author && scaleWarning(hall),
    hall.held && note("warning", "Work from a revoked tablet does not count until the director accepts it."),
  );
  screen.draw?.();
}

function showTeams() {
  history.replaceState(null, "", location.pathname);
  show(teamsScreen(hall, showTeam, () => show(scaleScreen(hall, showTeams))));
}

// The history entry's state lists the figures weighed in this visit, so it outlasts a lock and a reload.
function showTeam(id, weighed = null) {
  history.replaceState(weighed, "", `#${id}`);
  const team = hall.team(id);
  if (team.place) hall.ask(team, "call");
  show(
    visitScreen(hall, id, () => {
      showTeams();
      refresh();
    }),
  );
}

function lock() {
  queue.author = null;
  show(lockScreen(setup, begin));
}

async function begin(author) {
  queue.author = author;
  queue.flush();
  const [wanted, weighed] = [location.hash.slice(1), history.state];
  showTeams();
  const waiting = screen;
  // Another tablet may have gone on with this team, so wait for news, but not for a dead network.
  await Promise.race([
    refresh(),
    new Promise((resolve) => setTimeout(resolve, hall.data ? 3000 : REFRESH_MS)),
  ]);
  if (screen === waiting && hall.team(wanted) && !hall.isOwn(hall.team(wanted))) showTeam(wanted, weighed);
}

async function refresh() {
  const { author } = queue;
  if (!author || document.hidden) return;
  const status = await hall.refresh();
  if (status === 401 && setup.tablet && queue.author === author) lock();
  else draw();
}

function lockIfIdle() {
  if (setup.tablet && queue.author && Date.now() - lastTouch > IDLE_MS) lock();
}

shieldEveryTap();
showQueue(queue, part("queue"), { device: "tablet", ...(setup.tablet && { signIn: "" }) });
// Once for all the changes that one tap makes.
let drawing = false;
queue.onChange(() => {
  if (drawing) return;
  drawing = true;
  queueMicrotask(() => {
    drawing = false;
    draw();
  });
});
for (const type of ["pointerdown", "keydown"]) {
  document.addEventListener(type, () => {
    // A sleeping tablet runs no timers, so the touch that wakes it is checked too.
    lockIfIdle();
    lastTouch = Date.now();
  });
}
document.addEventListener("keydown", (event) => event.target.matches("input") || screen.onkey?.(event));
window.addEventListener("beforeunload", (event) => {
  if (queue.waiting.length && !(isSecureContext && queue.durable)) event.preventDefault();
});
setInterval(refresh, REFRESH_MS);
setInterval(lockIfIdle, 5000);
if (setup.tablet) lock();
else begin(setup.author);
savePage().catch(() =>
  part("queue").append(note("warning", "This page could not be saved for offline use. Keep it open.")),
);
