// Moves games on the grid, by dragging or by keyboard. The server checks each move and draws the grid again.
const POLL_MS = 1500;
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

let held = null;
let target = null;
// Only the latest request may draw, so that a slow poll cannot put a moved game back.
let requests = 0;

const find = (selector) => document.querySelector(selector);
const gameAt = (event) => event.target.closest?.(".slip[draggable=true]");
const cellAt = (event) => event.target.closest?.(".timetable td");

function say(words) {
  find("#said").textContent = words;
}

function nameOf(cell) {
  const board = find(".timetable thead tr").cells[cell.cellIndex];
  return `${board.textContent}, ${cell.parentElement.cells[0].textContent}`;
}

function aim(cell) {
  target?.classList.remove("target");
  target = cell;
  target?.classList.add("target");
}

function hold(game) {
  held?.classList.remove("held");
  held = game;
  held?.classList.add("held");
  aim(game?.closest("td"));
}

async function read(answer) {
  return new DOMParser().parseFromString(await answer.text(), "text/html");
}

async function redraw(focusId) {
  const request = ++requests;
  const fresh = (await read(await fetch(location.href))).getElementById("schedule");
  if (request !== requests || held || !fresh || fresh.isEqualNode(find("#schedule"))) return;
  const { scrollLeft, scrollTop } = find(".timetable") ?? {};
  const focus = focusId ?? document.activeElement.id;
  find("#schedule").replaceWith(fresh);
  find(".timetable")?.scrollTo(scrollLeft, scrollTop);
  document.getElementById(focus)?.focus({ preventScroll: !focusId });
}

async function drop() {
  const [game, cell] = [held, target];
  hold(null);
  if (!cell || cell.contains(game)) return say(`${game.dataset.label} stays where it was.`);
  const place = nameOf(cell);
  try {
    // The game's own form is filled in and sent, which keeps its pin and venue.
    const body = new FormData((await read(await fetch(game.href))).querySelector("main form"));
    body.set("board", cell.dataset.board);
    body.set("starts_at", cell.parentElement.dataset.time);
    const answer = await fetch(game.href, { method: "POST", body, redirect: "manual" });
    if (answer.type !== "opaqueredirect") {
      const page = await read(answer);
      return say((page.querySelector(".errorlist") ?? page.querySelector(".note.error")).textContent);
    }
    await redraw(game.id);
    const clashes = document.getElementById(game.id)?.title;
    say(`${game.dataset.label} moved to ${place}. ${clashes ? `Clash: ${clashes}` : "No clash."}`);
  } catch {
    say("That did not go through. Reload the page to see where the game is.");
  }
}

document.addEventListener("dragstart", (event) => hold(gameAt(event)));
document.addEventListener("dragend", () => hold(null));
for (const type of ["dragenter", "dragover"]) {
  document.addEventListener(type, (event) => {
    if (!held) return;
    aim(cellAt(event));
    if (target) event.preventDefault();
  });
}
document.addEventListener("drop", (event) => {
  if (!held) return;
  event.preventDefault();
  drop();
});

document.addEventListener("keydown", (event) => {
  const game = gameAt(event);
  if (!game || !find(".timetable")) return;
  if (!held && event.key === " ") {
    hold(game);
    aim(target ?? find(".timetable td"));
    say(
      `Holding ${game.dataset.label} over ${nameOf(target)}. Arrow keys move it, Space drops it, Escape cancels.`,
    );
  } else if (held && event.key in STEPS) {
    const [down, across] = STEPS[event.key];
    const row = find(".timetable tbody").rows[target.parentElement.sectionRowIndex + down];
    const cell = row?.cells[target.cellIndex + across];
    if (cell?.matches("td")) aim(cell);
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
    const there = target.querySelector(".slip strong")?.textContent;
    say(`${nameOf(target)}: ${there ?? (target.textContent || "free")}.`);
  } else if (held && [" ", "Enter", "Escape"].includes(event.key)) {
    if (event.key === "Escape") aim(null);
    drop();
  } else return;
  event.preventDefault();
});
document.addEventListener("focusout", (event) => event.target === held && hold(null));

// In the middle of the day, open on the games still to play.
const next = find(".timetable .slip[draggable=true]")?.closest("tr");
if (next) find(".timetable").scrollTop = next.offsetTop - find(".timetable thead").offsetHeight;

async function poll() {
  if (!document.hidden && !held && find("#schedule[data-changing]")) await redraw().catch(() => {});
  setTimeout(poll, POLL_MS);
}
setTimeout(poll, POLL_MS);
