// The coach's declaration, and only then the detector's result.
import { button, el } from "../dom.js";
import { note, redraw, tiles } from "./parts.js";

export function metalStep(visit) {
  const node = el("div", { className: "stack" });
  const ask = (step) => {
    const declaring = step === "declared";
    const picked = new Set();
    const [grid, actions, outcome] = [
      el("div"),
      el("div", { className: "row" }),
      el("div", { role: "alert" }),
    ];
    const where = el("input", { maxLength: 500, placeholder: "Lead tape under the base" });
    const whereField = el("label", { className: "field" }, "What is the metal, and where?", where);
    const record = () => {
      const words = picked.size ? where.value.trim() : "";
      if (declaring && picked.size && !words)
        return outcome.replaceChildren(note("error", "Say what the metal is, and where."));
      visit.hall.recordMetal(visit.team, { step, figures: [...picked], note: words });
      return declaring ? ask("detected") : visit.next();
    };
    const change = (act) => (figure) => {
      act(figure);
      draw();
    };
    const toggle = change((figure) => picked.delete(figure.id) || picked.add(figure.id));
    const all = change(() => visit.tray.map((figure) => picked.add(figure.id)));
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
        tiles(visit.tray, toggle, (figure) => picked.has(figure.id), tag),
      );
      redraw(actions, button(picked.size ? some : none, record, ""), button("Mark every figure", all));
    };
    const question = declaring
      ? "Before the detector: ask the coach which figures hold metal, and tap them."
      : "Now use the detector, and tap each figure that sets it off. A mismatch goes to the director.";
    grid.className = "metal";
    node.replaceChildren(el("h3", {}, question), actions, whereField, outcome, grid);
    draw();
  };
  const done = visit.hall.metalStep(visit.team);
  if (done === "detected") {
    const again = [
      button("Declare again", () => ask("declared")),
      button("Use the detector again", () => ask("detected")),
    ];
    node.append(
      note("good", "✓ The metal check is recorded."),
      ...findings(visit),
      el("div", { className: "row" }, again),
    );
  } else {
    ask(done ? "detected" : "declared");
  }
  return { node };
}

function findings({ hall, team }) {
  return Object.entries({ declared: "The coach declared", detected: "The detector found" }).map(
    ([step, who]) => {
      const check = hall.metal(team).findLast((each) => each.step === step);
      const names = team.figures.filter(({ id }) => check?.figures.includes(id)).map(({ name }) => name);
      return note(
        "",
        `${who} ${names.length ? `metal in ${names.join(", ")}` : "no metal"}. ${check?.note ?? ""}`,
      );
    },
  );
}
