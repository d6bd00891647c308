// Measurements, in whole thousandths, read as league/rules/measures.py reads them.

// A scale may send words on either side of the number, as in ST,GS,+  3.21 g N. The unit comes first after it.
const LINE = /^([a-z][a-z ,:]*)?\+? *([\d.,]*\d) *([a-z%?][a-z%? ]*)?$/;
const NUMBER = /^(\d{0,6})(?:[.,](\d{1,3})0*)?$/;
const UNSETTLED = ["us", "u", "?"];
const GRAMS = ["g", "gram", "grams"];
export const OTHER_WEIGHTS = ["ct", "dwt", "gn", "gr", "kg", "lb", "mg", "oz", "ozt", "pcs", "tl"];

// Reads 3.28, 3,28 or a scale's whole line. Gives { value }, or else what is wrong: { unsettled },
// { wrongUnit }, or nothing at all for text that is no measurement.
export function read(text, unit = "g") {
  const [, before = "", number = "", after = ""] = LINE.exec(text.trim().toLowerCase()) ?? [];
  const digits = number && NUMBER.exec(number);
  if (!digits || (before && unit !== "g")) return {};
  const trailing = after.match(/[a-z%]+|\?/g) ?? [];
  const words = [...(before.match(/[a-z]+/g) ?? []), ...trailing];
  if (words.some((word) => UNSETTLED.includes(word))) return { unsettled: true };
  const given = words.find((word) => OTHER_WEIGHTS.includes(word)) ?? trailing[0];
  const accepted = unit === "g" ? GRAMS : [unit];
  if (given && !accepted.includes(given)) return { wrongUnit: given };
  const value = Number(digits[1]) * 1000 + Number((digits[2] ?? "").padEnd(3, "0"));
  const fraction = !unit && value % 1000 > 0;
  return value && !fraction ? { value } : {};
}

export const decimal = (value) => (value / 1000).toFixed(value % 10 ? 3 : 2);

// So far from the limit that the point is likely in the wrong place.
export const doubtful = (value, limit) => value > limit * 2 || value * 3 < limit;
