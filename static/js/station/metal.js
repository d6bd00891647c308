// The coach's declaration, and only then the detector's result.
import { button, el } from "../dom.js";
import { covered, recalls } from "./figures.js";
import { namesOf, note, redraw, tiles } from "./parts.js";

// Those that the detector has not been over as they are now.
export const unswept = (visit) => visit.tray.filter((figure) => !figure.swept && !figure.barred);

// Whether a visit should begin here. An event that needs no metal check offers it once for each team.
export function metalDue(visit) {
  const { hall, team } = visit;
  if (hall.metal(team).at(-1)?.step !== "detected") return true;
  return hall.data.metal_check && unswept(visit).length > 0;
}

export function metalStep(visit) {
  const node = el("div", { className: "stack" });
  const ask = (step, figures) => {
    const next = step === "declared" ? () => ask("detected", figures) : visit.afterMetal;
    node.replaceChildren(...question(visit, step, figures, next));
  };
  const last = visit.hall.metal(visit.team).at(-1);
  const left = unswept(visit);
  const declared = last?.step === "declared" ? visit.tray.filter((figure) => covered(last, figure)) : [];
  if (declared.length && left.every((figure) => declaredAsItIs(last, figure))) {
    ask("detected", declared);
  } else if (!last) {
    ask("declared", visit.tray);
  } else if (left.length) {
    ask("declared", left);
  } else {
    const again = [
      button("Declare again", () => ask("declared", visit.tray)),
      button("Use the detector again", () => ask("detected", visit.tray)),
    ];
    node.append(
      note("good", "✓ The metal check is recorded."),
      findings(visit, "declared", "The coach declared"),
      findings(visit, "detected", "The detector found"),
      el("div", { className: "row" }, again),
    );
  }
  return { node };
}

const declaredAsItIs = (declaration, figure) =>
  covered(declaration, figure) && recalls(figure).every((id) => declaration.knew_of?.includes(id) ?? true);

// One step of the check, for these figures. Any that is added while it is open gets a check of its own.
function question(visit, step, figures, done) {
  const declaring = step === "declared";
  const picked = new Set();
  const grid = el("div", { className: "metal" });
  const actions = el("div", { className: "row" });
  const outcome = el("div", { role: "alert" });
  const where = el("input", { maxLength: 500, placeholder: "Lead tape under the base" });
  const whereField = el("label", { className: "field" }, "What is the metal, and where?", where);
  const record = () => {
    const words = picked.size ? where.value.trim() : "";
    if (declaring && picked.size && !words)
      return outcome.replaceChildren(note("error", "Say what the metal is, and where."));
    visit.hall.recordMetal(visit.team, figures, { step, figures: [...picked], note: words });
    done();
  };
  const toggle = ({ id }) => {
    if (!picked.delete(id)) picked.add(id);
    draw();
  };
  const pickAll = () => {
    for (const { id } of figures) picked.add(id);
    draw();
  };
  const tag = ({ id }) =>
    picked.has(id)
      ? el("span", { className: "badge warning" }, declaring ? "✓ Declared" : "✓ Found")
      : el("span", { className: "badge" }, "No metal");
  const draw = () => {
    const some = declaring ? `Declare metal in ${picked.size}` : `Metal found in ${picked.size}`;
    const none = declaring ? "No metal declared" : "No metal found";
    whereField.hidden = !declaring || !picked.size;
    redraw(
      grid,
      tiles(figures, toggle, (figure) => picked.has(figure.id), tag),
    );
    redraw(actions, button(picked.size ? some : none, record, ""), button("Mark every figure", pickAll));
  };
  draw();
  const heading = declaring
    ? "Before the detector: ask the coach which figures hold metal, and tap them."
    : "Now use the detector, and tap each figure that sets it off. A mismatch goes to the director.";
  const parts = [el("h3", {}, heading), actions, whereField, outcome, grid];
  if (figures.length < visit.tray.length && visit.tray.some((figure) => figure.swept))
    parts.unshift(note("warning", `New or changed since the metal check: ${namesOf(figures)}.`));
  return parts;
}

function findings({ hall, team }, step, who) {
  const ids = hall.withMetal(team, step);
  const figures = team.figures.filter(({ id }) => ids.has(id));
  const steps = hall.metal(team).filter((each) => each.step === step);
  const notes = figures.map(({ id }) => steps.filter((each) => each.figures.includes(id)).pop().note);
  const metal = figures.length ? `metal in ${namesOf(figures)}` : "no metal";
  return note("", `${who} ${metal}. ${[...new Set(notes)].join(" ")}`);
}
