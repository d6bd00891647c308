// Puts cases through the station's own rules. Reads { rule, cases } as JSON and prints an answer for each.
import { readFileSync } from "node:fs";
import { foresee } from "../../static/js/station/figures.js";
import { doubtful, read } from "../../static/js/station/readings.js";
import { judge, verdict, WEIGHT } from "../../static/js/station/verdicts.js";

const RULES = {
  weight({ typed, limit, waived = [] }) {
    const { value } = read(typed);
    if (!value) return "refused";
    if (doubtful(value, limit)) return "queried";
    const waivers = waived.map((most) => ({ rule: WEIGHT, value: most }));
    return judge({ rule: WEIGHT, value, limit, least: 0 }, waivers);
  },
  verdict: ({ records, ...options }) => verdict(records, options),
  foresee: ({ card, declared, ...waiting }) => foresee(card, { ...waiting, declared: new Set(declared) }),
};

const { rule, cases } = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(RULES[rule])));
