// One team at the station: metal, then weights, then the official's word for the rest.
import { button, el } from "../dom.js";
import { checksStep } from "./checks.js";
import { needsLook, toInspect } from "./figures.js";
import { metalDue, metalStep } from "./metal.js";
import { note, redraw } from "./parts.js";
import { toWeigh, weighingStep } from "./weighing.js";

const STEPS = { "1 Metal": metalStep, "2 Weigh": weighingStep, "3 Checks": checksStep };

export function visitScreen(hall, id, leave) {
  const [bar, body] = [el("div", { className: "row steps" }), el("div", { className: "stack" })];
  let [current, step] = [];
  const visit = {
    hall,
    get team() {
      return hall.team(id);
    },
    get tray() {
      return hall.tray(this.team);
    },
    leave,
    toMetal: () => show("1 Metal"),
    toWeighing: () => show("2 Weigh"),
    toChecks: () => show("3 Checks"),
    afterMetal,
  };
  const due = visit.tray.filter(toInspect);
  // A team that comes back shows only what failed, until the official asks for the rest.
  visit.rechecking = due.length > 0 && due.every((figure) => figure.status !== "unchecked");
  visit.only = visit.rechecking && due.length < visit.tray.length ? due.map((figure) => figure.id) : null;

  function show(name) {
    current = name;
    step = visit.tray.length ? STEPS[name](visit) : rosterStep(visit, () => show(name));
    body.replaceChildren(step.node);
    draw();
  }
  function draw() {
    const tab = (name) =>
      Object.assign(
        button(name, () => show(name), name === current ? "" : "plain"),
        { ariaCurrent: name === current ? "step" : null },
      );
    redraw(
      bar,
      el("h2", {}, visit.team.name),
      el("div", { className: "row" }, Object.keys(STEPS).map(tab)),
      button("All teams", leave, "bare"),
    );
    step.draw?.();
  }
  // A team that came only for the detector or the gauges has nothing to weigh.
  const cameForDetector = visit.tray.some((figure) => figure.awaitsDetector);
  function afterMetal() {
    const nothingToWeigh = !visit.tray.some((figure) => toWeigh(visit, figure));
    show(nothingToWeigh && (cameForDetector || due.some(needsLook)) ? "3 Checks" : "2 Weigh");
  }
  if (metalDue(visit)) show("1 Metal");
  else afterMetal();
  return {
    node: el("div", { className: "stack" }, bar, body),
    draw,
    team: id,
    onkey: (event) => step.onkey?.(event),
  };
}

function rosterStep({ hall, team }, done) {
  const outcome = el("div", { role: "alert" });
  const fill = async () => {
    const { ok, reply } = await hall.ask(team, "roster");
    if (!ok) return outcome.replaceChildren(note("error", reply.detail));
    await hall.refresh();
    done();
  };
  const empty = el(
    "p",
    { className: "empty" },
    "This team has no figures yet. Its coach can change the numbers later.",
  );
  return {
    node: el("div", { className: "stack" }, empty, button("Make the minimum roster", fill, ""), outcome),
  };
}
