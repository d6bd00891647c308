// One attestation for the tray's visual and gauge checks. Only the exceptions are itemised.
import { button, el } from "../dom.js";
import { eligible, WEIGHT } from "./hall.js";
import { note, problemsOf, redraw, tiles } from "./parts.js";
import { parse } from "./readings.js";

export function checksStep(visit) {
  const { hall } = visit;
  const [node, overview] = [el("div"), el("div", { className: "stack" })];
  const shown = () => visit.tray.filter((figure) => visit.only?.includes(figure.id) ?? true);
  // A figure that failed only its weight was perhaps never attested, so it is covered too.
  const covered = () => shown().filter((figure) => figure.weighed && !figure.barred && (visit.only || !eligible(figure)));
  let attested = false;
  const attest = () => {
    attested = true;
    for (const figure of covered()) hall.inspect(visit.team, figure, { attested: true, faults: figure.faults }, "checks");
  };
  const back = () => node.replaceChildren(overview);
  const open = (figure) => node.replaceChildren(exceptionForm(visit, figure.id, back));
  const draw = () => {
    const { tray } = visit;
    const asking = !attested && covered().length > 0;
    const unweighed = tray.filter((figure) => !figure.weighed && !figure.barred).length;
    const out = tray.filter((figure) => problemsOf(hall, figure));
    const tally = `${tray.filter(eligible).length} pass, ${out.length} out${unweighed ? `, ${unweighed} not weighed` : ""}.`;
    const settled = !tray.some((figure) => figure.unsent);
    redraw(
      overview,
      el("h3", {}, asking ? "Look the tray over and use the gauges. Tap any figure that has a fault." : tally),
      !asking && (settled ? clearance(visit) : note("warning", "● Provisional until it is all sent.")),
      el(
        "div",
        { className: "row" },
        asking
          ? button(`I checked these ${covered().length}: all else is in order`, attest, "")
          : button("Next team", visit.leave, ""),
      ),
      out.map((figure) => note("error", el("strong", {}, `${figure.name}: `), problemsOf(hall, figure))),
      hall.data.substances.length > 0 && note("", `Approved substances: ${hall.data.substances.join("; ")}`),
      tiles(shown(), open, () => false),
    );
  };
  back();
  return { node, draw };
}

function clearance({ hall, tray }) {
  const short = hall.data.minimums.filter(
    ({ kind, uniform, least }) =>
      tray.filter((figure) => eligible(figure) && figure.kind === kind && (!uniform || figure.uniform === uniform)).length < least,
  );
  return short.length ? note("error", "✕ Too few figures have passed for this team to play.") : note("good", "✓ This team may play.");
}

function exceptionForm(visit, id, back) {
  const current = () => visit.tray.find((each) => each.id === id);
  const figure = current();
  const { measures, checks } = visit.hall.rules(figure);
  const inputs = Object.keys(measures)
    .filter((rule) => rule !== WEIGHT)
    .map((name) => el("input", { name, inputMode: "decimal", autocomplete: "off" }));
  const boxes = Object.keys(checks).map((name) => el("input", { name, type: "checkbox", checked: figure.faults.includes(name) }));
  const remark = el("input", { maxLength: 500 });
  const outcome = el("div", { role: "alert" });
  const save = () => {
    const typed = inputs.filter((input) => input.value.trim());
    const bad = typed.find((input) => !parse(input.value));
    if (bad) return outcome.replaceChildren(note("error", `${measures[bad.name].label}: “${bad.value}” is not a measurement.`));
    const readings = Object.fromEntries(typed.map((input) => [input.name, String(parse(input.value) / 1000)]));
    const faults = boxes.filter((box) => box.checked).map((box) => box.name);
    visit.hall.inspect(visit.team, current(), { readings, faults, attested: true, note: remark.value.trim() }, "checks");
    back();
  };
  const measure = (input) => {
    const { label, allowed } = measures[input.name];
    return el("label", { className: "field" }, `${label} (${allowed})`, input);
  };
  return el(
    "div",
    { className: "card stack" },
    el("h3", {}, `${figure.name}: tick what is wrong, and type what you measured`),
    figure.notes.map((words) => note("warning", words)),
    el("div", { className: "exceptions" }, inputs.map(measure)),
    el("div", { className: "grid tight" }, boxes.map((box) => el("label", { className: "choice" }, box, checks[box.name]))),
    el("label", { className: "field" }, "Note for later events (optional)", remark),
    outcome,
    el(
      "div",
      { className: "row" },
      button("Save: all else is in order", save, ""),
      button("Cancel", back, "bare"),
      !visit.hall.setup.tablet && el("a", { className: "button plain", href: `/figures/${id}/`, target: "_blank" }, "History, waiver or disqualify"),
    ),
  );
}
