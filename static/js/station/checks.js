// One attestation for the tray's visual and gauge checks. Only the exceptions are itemised.
import { button, el } from "../dom.js";
import { exceptionForm } from "./exception.js";
import { eligible, needsLook } from "./hall.js";
import { note, problemsOf, redraw, tiles } from "./parts.js";

export function checksStep(visit) {
  const { hall } = visit;
  const [node, overview] = [el("div"), el("div", { className: "stack" })];
  const shown = () => visit.tray.filter((figure) => visit.only?.includes(figure.id) ?? true);
  // A figure that failed only its weight was perhaps never attested, so it is covered too.
  const covered = () =>
    shown().filter(
      (figure) => figure.weighed && !figure.barred && !needsLook(figure) && (visit.only || !eligible(figure)),
    );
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
    const left = tray.filter((figure) => !eligible(figure) && !out.includes(figure)).length;
    const tally = `${tray.filter(eligible).length} pass, ${out.length} out${left ? `, ${left} not weighed` : ""}.`;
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
      hall.metalStep(visit.team) !== "detected" && note("warning", "No metal check is recorded."),
      out.length > 0 && el("div", { className: "note error" }, out.map(line)),
      hall.data.substances.length > 0 && note("", `Approved substances: ${hall.data.substances.join("; ")}`),
      tiles(shown(), open, () => false),
    );
  };
  back();
  return { node, draw };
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
