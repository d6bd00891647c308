// What a log says once its corrections are applied, as in games/rules/sheets/log.py.
export const CORRECTIONS = ["void", "correct", "insert"];

export const pointsFor = (side, points) => (side === "home" ? [points, 0] : [0, points]);

export function voided(log) {
  const ids = new Set();
  for (const { id, type, fields } of [...log].reverse()) {
    if (type === "void" && !ids.has(id)) ids.add(fields.target);
  }
  return ids;
}

// A correction of something older than this log is passed over.
export function placed(log) {
  const gone = voided(log);
  const entries = [];
  for (const event of log) {
    const { id, type, fields, points } = event;
    if (!CORRECTIONS.includes(type)) entries.push(event);
    const place = entries.findIndex((entry) => entry.id === fields.target);
    if (place < 0 || type === "void") continue;
    const made = { id, type: fields.new_type, fields: fields.new_fields, points };
    if (type === "insert") entries.splice(place, 0, made);
    else if (!gone.has(id)) entries[place] = { ...made, id: fields.target };
  }
  return entries;
}

export function standing(log) {
  const gone = voided(log);
  const scorers = new Map();
  return placed(log).flatMap((event) => {
    if (gone.has(event.id)) return [];
    if (event.type === "touchdown") scorers.set(event.id, event.fields.side);
    if (event.type !== "try") return [event];
    const side = scorers.get(event.fields.touchdown);
    const points = pointsFor(side, event.points[0] + event.points[1]);
    return side ? [{ ...event, fields: { ...event.fields, side }, points }] : [];
  });
}
