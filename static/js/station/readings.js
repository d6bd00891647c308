// The station's provisional verdicts, in whole thousandths. The server's are the ones that count.

// Reads 3.28, 3,28 or "+ 3.28 g". Null for anything else, and for zero.
export function parse(text) {
  const found = /^\+?\s*(\d{0,6})(?:[.,](\d{1,3})0*)?\s*[a-z]*$/i.exec(text.trim());
  return (found && Number(found[1]) * 1000 + Number((found[2] ?? "").padEnd(3, "0"))) || null;
}

export const decimal = (value) => (value / 1000).toFixed(value % 10 ? 3 : 2);

// So far from the limit that the point is likely in the wrong place.
export const doubtful = (value, limit) => value > limit * 2 || value * 3 < limit;

// "passed", "waived" or "failed". `waived` holds the values that granted waivers allow.
export function judge(value, { limit, least }, waived = []) {
  const over = limit !== null && value > limit;
  if (!over && value >= least) return "passed";
  return waived.some((allowed) => (over ? value <= allowed : value >= allowed)) ? "waived" : "failed";
}
