// Seeds and divisions on the draw page. Each move is saved at once.

const EDGE = 60;
const seeds = document.querySelector('[data-arrange="seeds"]');
const divisions = document.querySelector('[data-arrange="divisions"]');
const teamsIn = (part) => [...part.querySelectorAll("[data-entry]")];
const idsIn = (part) => teamsIn(part).map((team) => team.dataset.entry);
const boxes = () => [...divisions.querySelectorAll("[data-division]")];
const field = (box, name) => box.querySelector(`[data-${name}]`);

// One save at a time, so the last move is the one that stands.
let saving = Promise.resolve(true);
const unsaved = new Set();

function arrangement(board) {
  if (board === seeds) return { seeds: idsIn(seeds) };
  return {
    divisions: boxes().map((box) => ({
      name: field(box, "name").value,
      conference: field(box, "conference").value,
      entries: idsIn(box),
    })),
  };
}

async function send(board, news) {
  const status = board.querySelector('[role="status"]');
  try {
    const reply = await fetch(board.dataset.url, {
      method: "PATCH",
      headers: {
        "Content-Type": "application/json",
        "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value,
      },
      body: JSON.stringify(arrangement(board)),
    });
    status.textContent = reply.ok ? `${news} Saved.` : `Not saved. ${(await reply.json()).detail}`;
    if (reply.ok) unsaved.delete(board);
  } catch {
    status.textContent = "Not saved, since the server did not answer. Move a team to try again.";
  }
  status.className = unsaved.has(board) ? "note error" : "small";
}

function save(board, news = "") {
  unsaved.add(board);
  saving = saving.then(() => send(board, news));
}

function moved(board, team) {
  const name = team.querySelector(".main").firstChild.textContent.trim();
  if (board === divisions) {
    const box = team.closest("[data-division]");
    return save(board, `${name} is in ${field(box, "name").value || "no division"}.`);
  }
  const teams = teamsIn(seeds);
  teams.forEach((each, index) => {
    each.querySelector(".rank").textContent = index + 1;
  });
  save(board, `${name} is seed ${teams.indexOf(team) + 1}.`);
}

function drag(board, team) {
  const stop = new AbortController();
  const { signal } = stop;
  const [list, next] = [team.parentNode, team.nextElementSibling];
  const follow = ({ clientX, clientY }) => {
    if (clientY < EDGE) scrollBy(0, -20);
    if (clientY > innerHeight - EDGE) scrollBy(0, 20);
    const under = document.elementFromPoint(clientX, clientY);
    if (!board.contains(under)) return;
    const other = under.closest("[data-entry]");
    if (other && other !== team) {
      const { top, height } = other.getBoundingClientRect();
      other.insertAdjacentElement(clientY < top + height / 2 ? "beforebegin" : "afterend", team);
    } else if (!other) {
      under.closest("[data-division]")?.querySelector("ol").append(team);
    }
  };
  const drop = () => {
    stop.abort();
    team.classList.remove("dragged");
    if (team.parentNode !== list || team.nextElementSibling !== next) moved(board, team);
  };
  team.classList.add("dragged");
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", drop, { signal });
}

function step(board, team, forward) {
  if (board === seeds) {
    const other = forward ? team.nextElementSibling : team.previousElementSibling;
    other?.insertAdjacentElement(forward ? "afterend" : "beforebegin", team);
  } else {
    const all = boxes();
    const index = all.indexOf(team.closest("[data-division]")) + (forward ? 1 : -1);
    all[index]?.querySelector("ol").append(team);
  }
  team.querySelector(".handle").focus();
  moved(board, team);
}

// Deals the seeds out like a snake, so that the divisions start even.
function deal(count) {
  const order = idsIn(seeds);
  const rank = (team) => order.indexOf(team.dataset.entry);
  const teams = teamsIn(divisions).sort((a, b) => rank(a) - rank(b));
  while (boxes().length < count) {
    const box = boxes()[0].cloneNode(true);
    box.querySelector("ol").replaceChildren();
    field(box, "name").value = "";
    boxes().at(-1).after(box);
  }
  for (const box of boxes().slice(count)) box.remove();
  const all = boxes();
  all.forEach((box, index) => {
    field(box, "name").value = count > 1 ? field(box, "name").value || `Division ${index + 1}` : "";
  });
  teams.forEach((team, index) => {
    const place = index % count;
    const backward = Math.floor(index / count) % 2;
    all[backward ? count - 1 - place : place].querySelector("ol").append(team);
  });
}

const KEYS = { ArrowUp: false, ArrowLeft: false, ArrowDown: true, ArrowRight: true };

for (const board of [seeds, divisions].filter(Boolean)) {
  board.addEventListener("pointerdown", (event) => {
    if (event.target.matches(".handle")) drag(board, event.target.closest("[data-entry]"));
  });
  board.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input")) {
      // It would send the draw's form.
      event.preventDefault();
      event.target.blur();
    } else if (event.key in KEYS && event.target.matches(".handle")) {
      event.preventDefault();
      step(board, event.target.closest("[data-entry]"), KEYS[event.key]);
    }
  });
}

divisions?.addEventListener("change", ({ target }) => {
  if (target.matches("[data-division-count]")) deal(Number(target.value));
  save(divisions);
});

// The draw is made from what is saved, so it waits for what is on the screen.
document.querySelector("[name=format]").form.addEventListener(
  "submit",
  async (event) => {
    if (!unsaved.size) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    await saving;
    const [failed] = unsaved;
    if (failed) failed.querySelector('[role="status"]').scrollIntoView({ block: "center" });
    else event.submitter?.click();
  },
  { capture: true },
);
