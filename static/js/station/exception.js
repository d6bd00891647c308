// What is wrong with one figure: its faults, its other measurements, and what the official does about them.
import { button, el } from "../dom.js";
import { call } from "../queue.js";
import { needsLook } from "./figures.js";
import { note, problemsOf } from "./parts.js";
import { read } from "./readings.js";
import { WEIGHT } from "./verdicts.js";

export function exceptionForm(visit, id, back) {
  // As it stands now. What is saved replaces only this, and nothing that another station finds meanwhile.
  const figure = visit.tray.find((each) => each.id === id);
  const { measures, checks } = visit.hall.rules(figure);
  const inputs = Object.keys(measures)
    .filter((rule) => rule !== WEIGHT)
    .map((name) => el("input", { name, inputMode: "decimal", autocomplete: "off" }));
  const boxes = Object.keys(checks).map((name) =>
    el("input", { name, type: "checkbox", checked: figure.faults.includes(name) }),
  );
  const remark = el("input", { maxLength: 500 });
  const outcome = el("div", { role: "alert" });
  const save = () => {
    const typed = inputs.filter((input) => input.value.trim());
    const measured = (input) => read(input.value, measures[input.name].unit).value;
    const bad = typed.find((input) => !measured(input));
    if (bad) {
      const { label, unit } = measures[bad.name];
      const wanted = unit ? `a measurement in ${unit}` : "a whole number";
      return outcome.replaceChildren(note("error", `${label}: “${bad.value}” is not ${wanted}.`));
    }
    const readings = Object.fromEntries(typed.map((input) => [input.name, String(measured(input) / 1000)]));
    const faults = boxes.filter((box) => box.checked).map((box) => box.name);
    visit.hall.inspect(
      visit.team,
      figure,
      { readings, faults, attested: true, note: remark.value.trim() },
      "checks",
    );
    back();
  };
  const [reason, refusal] = [el("input", { maxLength: 500 }), el("div", { role: "alert" })];
  // These tell the coach or the committee at once, so they need the network and are never queued.
  const send = async (what) => {
    if (!reason.value.trim()) return refusal.replaceChildren(note("error", "Give the reason."));
    const url = `/api/v1/figures/${id}/station/${what}/`;
    const { ok, reply } = await call(url, { note: reason.value }, visit.hall.queue.author);
    if (!ok) return refusal.replaceChildren(note("error", reply.detail));
    await visit.hall.refresh();
    back();
  };
  const waivable = figure.failing.length > 0;
  const measure = (input) => {
    const { label, allowed } = measures[input.name];
    return el("label", { className: "field" }, `${label} (${allowed})`, input);
  };
  return el(
    "div",
    { className: "card stack" },
    el("h3", {}, `${figure.name}: tick what is wrong, and type what you measured`),
    needsLook(figure) &&
      note(
        "error",
        problemsOf(visit.hall, figure),
        " To clear it, type the new measurement or untick the fault.",
      ),
    figure.notes.map((words) => note("warning", words)),
    el("div", { className: "exceptions" }, inputs.map(measure)),
    el(
      "div",
      { className: "grid tight" },
      boxes.map((box) => el("label", { className: "choice" }, box, checks[box.name])),
    ),
    el("label", { className: "field" }, "Note for later events (optional)", remark),
    outcome,
    el(
      "div",
      { className: "row" },
      button("Save: all else is in order", save, ""),
      button("Cancel", back, "bare"),
    ),
    el(
      "details",
      {},
      el("summary", {}, waivable ? "Ask for a waiver, or disqualify" : "Disqualify this figure"),
      el(
        "div",
        { className: "stack" },
        el("label", { className: "field" }, "The reason", reason),
        el(
          "div",
          { className: "row" },
          waivable && button("Ask for a waiver for the coach", () => send("waivers")),
          button("Disqualify", () => send("disqualify"), "danger"),
        ),
        refusal,
      ),
    ),
  );
}
