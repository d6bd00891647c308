// A figure as the station shows it: the server's card, with this tablet's unsent work laid over it.
import { read } from "./readings.js";
import { verdict, WEIGHT } from "./verdicts.js";

export const eligible = (figure) => ["passed", "waived"].includes(figure.status);

// Whether the scale or the gauges have anything left to find out.
export const toInspect = (figure) => !eligible(figure) && !figure.barred && !figure.awaitsDetector;

// Whether it fails on something that the scale cannot clear.
export const needsLook = (figure) => !figure.barred && figure.failing.some((rule) => rule !== WEIGHT);

// The ids of the records that cancelled its pass. A metal check counts only if it knew of them all.
export const recalls = (card) => card.records.filter(({ act }) => act === "recalled").map(({ id }) => id);

// `inspections` and `metal` are the bodies that wait in the queue. `metal` is for this figure's team only,
// and `declared` holds the ids of the figures in which its coach has declared metal.
export function foresee(card, { inspections, metal, declared, measures, metalCheck }) {
  const unsent = inspections.filter((body) => body.figure === card.id && !card.history.includes(body.id));
  const records = [...card.records, ...unsent.map((body) => asRecord(body, measures))];
  const sweeps = metal.filter((body) => body.step === "detected" && covered(body, card));
  const upToDate = (body) => recalls(card).every((id) => body.knew_of?.includes(id) ?? true);
  const swept = card.swept || sweeps.some(upToDate);
  if (!card.barred && !declared.has(card.id) && sweeps.some((body) => body.figures.includes(card.id)))
    records.push({ id: "", act: "undeclared_metal", note: "Undeclared metal. The director decides." });
  const changed = records.length > card.records.length || swept !== card.swept;
  return {
    ...card,
    ...verdict(records, { waived: card.waived, asked: card.asked, needsDetector: metalCheck && !swept }),
    swept,
    unsent: changed,
    // The server's own words, while they are still true.
    problems: records.length > card.records.length ? [] : card.problems,
    history: [...card.history, ...unsent.map(({ id }) => id)],
  };
}

// A step of a metal check that names no figures is about them all.
export const covered = (step, figure) => step.covers?.includes(figure.id) ?? true;

function asRecord(body, measures) {
  const readings = Object.entries(body.readings ?? {}).map(([rule, text]) => {
    const { unit, limit, least } = measures[rule];
    return { rule, value: read(text, unit).value, limit, least };
  });
  return { ...body, readings: readings.sort((one, other) => (one.rule < other.rule ? -1 : 1)) };
}
