// One attestation for the tray's visual and gauge checks. Only the exceptions are itemised.
import { button, el } from "../dom.js";
import { exceptionForm } from "./exception.js";
import { eligible, needsLook } from "./figures.js";
import { unswept } from "./metal.js";
import { namesOf, note, problemsOf, redraw, tiles } from "./parts.js";

export function checksStep(visit) {
  const { hall } = visit;
  const [node, overview] = [el("div"), el("div", { className: "stack" })];
  const shown = () => visit.tray.filter((figure) => visit.only?.includes(figure.id) ?? true);
  // A figure that failed only its weight was perhaps never attested, so it is covered too.
  const covered = () =>
    shown().filter((figure) => {
      const done = eligible(figure) || figure.awaitsDetector;
      return figure.weighed && !figure.barred && !needsLook(figure) && (visit.only || !done);
    });
  let attested = false;
  const attest = () => {
    attested = true;
    for (const figure of covered())
      hall.inspect(visit.team, figure, { attested: true, faults: figure.faults }, "checks");
  };
  const back = () => {
    node.replaceChildren(overview);
    draw();
  };
  const open = (figure) => node.replaceChildren(exceptionForm(visit, figure.id, back));
  const draw = () => {
    const { tray } = visit;
    const asking = !attested && covered().length > 0;
    const out = tray.filter((figure) => problemsOf(hall, figure));
    const unweighed = tray.some((figure) => !figure.weighed && !figure.barred);
    const line = (figure) =>
      el(
        "p",
        {},
        el("strong", {}, `${figure.name}: `),
        problemsOf(hall, figure),
        needsLook(figure) && " Tap it to check it again.",
      );
    const settled = !tray.some((figure) => figure.unsent);
    redraw(
      overview,
      el(
        "h3",
        {},
        asking ? "Look the tray over and use the gauges. Tap any figure that has a fault." : tally(tray, out),
      ),
      !asking && (settled ? clearance(visit) : note("warning", "● Provisional until it is all sent.")),
      el(
        "div",
        { className: "row" },
        asking
          ? button(`I checked these ${covered().length}: all else is in order`, attest, "")
          : button("Next team", visit.leave, ""),
        unweighed && button("Back to the scale", visit.toWeighing),
      ),
      metalWarning(visit),
      out.length > 0 && el("div", { className: "note error" }, out.map(line)),
      hall.data.substances.length > 0 && note("", `Approved substances: ${hall.data.substances.join("; ")}`),
      tiles(shown(), open, () => false),
    );
  };
  back();
  return { node, draw };
}

function tally(tray, out) {
  const undecided = tray.filter((figure) => !eligible(figure) && !out.includes(figure));
  const others = {
    "not weighed": undecided.filter((figure) => !figure.weighed),
    "not checked": undecided.filter((figure) => figure.weighed && !figure.awaitsDetector),
    "waiting for the metal check": undecided.filter((figure) => figure.awaitsDetector),
  };
  const counts = [`${tray.filter(eligible).length} pass`, `${out.length} out`];
  for (const [words, figures] of Object.entries(others)) {
    if (figures.length) counts.push(`${figures.length} ${words}`);
  }
  return `${counts.join(", ")}.`;
}

function metalWarning(visit) {
  const left = unswept(visit);
  if (!left.length) return null;
  const which = visit.tray.some((figure) => figure.swept) ? ` for ${namesOf(left)}` : "";
  const words = `No metal check is recorded${which}.`;
  if (!visit.hall.data.metal_check) return note("warning", words);
  return el(
    "div",
    { className: "note warning row spread" },
    el("p", {}, `${words} At this event no figure passes without one.`),
    button("Do the metal check", visit.toMetal),
  );
}

function clearance({ hall, tray }) {
  const short = hall.data.minimums.flatMap(({ kind, uniform, least, noun }) => {
    const fits = (figure) => figure.kind === kind && (!uniform || figure.uniform === uniform);
    const lacking = least - tray.filter(eligible).filter(fits).length;
    return lacking > 0 ? `${lacking} ${noun}${lacking > 1 ? "s" : ""}` : [];
  });
  return short.length
    ? note(
        "error",
        `✕ This team cannot play yet. It is short of ${new Intl.ListFormat("en-GB").format(short)}.`,
      )
    : note("good", "✓ This team may play.");
}
