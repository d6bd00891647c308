// One attestation for the tray's visual and gauge checks. Only the exceptions are itemised.
import { button, el } from "../dom.js";
import { exceptionForm } from "./exception.js";
import { eligible } from "./hall.js";
import { note, problemsOf, redraw, tiles } from "./parts.js";

export function checksStep(visit) {
  const { hall } = visit;
  const [node, overview] = [el("div"), el("div", { className: "stack" })];
  const shown = () => visit.tray.filter((figure) => visit.only?.includes(figure.id) ?? true);
  // A figure that failed only its weight was perhaps never attested, so it is covered too.
  const covered = () =>
    shown().filter((figure) => figure.weighed && !figure.barred && (visit.only || !eligible(figure)));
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
    const unweighed = tray.filter((figure) => !figure.weighed && !figure.barred).length;
    const out = tray.filter((figure) => problemsOf(hall, figure));
    const tally = `${tray.filter(eligible).length} pass, ${out.length} out${unweighed ? `, ${unweighed} not weighed` : ""}.`;
    const settled = !tray.some((figure) => figure.unsent);
    redraw(
      overview,
      el(
        "h3",
        {},
        asking ? "Look the tray over and use the gauges. Tap any figure that has a fault." : tally,
      ),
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
      tray.filter(
        (figure) => eligible(figure) && figure.kind === kind && (!uniform || figure.uniform === uniform),
      ).length < least,
  );
  return short.length
    ? note("error", "✕ Too few figures have passed for this team to play.")
    : note("good", "✓ This team may play.");
}
