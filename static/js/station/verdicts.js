// A figure's verdict, reached step for step as inspections/rules/verdicts.py reaches it.
// The server's is the one that counts. tests/inspections/test_tablet_rules.py holds the two together.

export const WEIGHT = "weight_g";
const AT_FAULT = 1;
const CANCELS = ["recalled", "reinstated"];
const RULINGS = ["undeclared_metal", "disqualified", "reinstated"];
// What the server leaves out of a record.
const BLANK = { readings: [], attested: false, faults: [], supersedes: [], act: "inspected", note: "" };

const over = ({ value, limit }) => limit !== null && value > limit;
const failed = (reading) => over(reading) || reading.value < reading.least;

function covers(waiver, reading) {
  const within = over(reading) ? reading.value <= waiver.value : reading.value >= waiver.value;
  return waiver.rule === reading.rule && within;
}

// "passed", "waived" or "failed", for one reading alone.
export function judge(reading, waived) {
  if (!failed(reading)) return "passed";
  return waived.some((waiver) => covers(waiver, reading)) ? "waived" : "failed";
}

// `waived` and `asked` are the granted and the pending waivers, each as { rule, value }.
export function verdict(records, { waived, asked, needsDetector }) {
  const history = records.map((record) => ({ ...BLANK, ...record }));
  const undone = history.map((record) => record.undoes);
  const looks = history.filter(
    ({ act, undoes, id }) => act === "inspected" && !undoes && !undone.includes(id),
  );
  const cancels = history.filter(({ act }) => CANCELS.includes(act));
  const fresh = looks.filter((look) => cancels.every(({ id }) => look.supersedes.includes(id)));
  const standing = standingReadings(looks, fresh);
  const failures = standing.filter((reading) => judge(reading, waived) === "failed");
  const disputed = standing.some(
    (reading) => !failures.includes(reading) && failures.some(({ rule }) => rule === reading.rule),
  );
  const weighed = fresh.some((look) => look.readings.some(({ rule }) => rule === WEIGHT));
  const complete = weighed && fresh.some((look) => look.attested);
  const ruling = history.filter(({ act }) => RULINGS.includes(act)).pop();
  const barred = Boolean(ruling) && ruling.act !== "reinstated";

  let status = standing.some(failed) ? "waived" : "passed";
  let reason = "";
  if (barred) {
    status = ruling.act === "disqualified" ? "disqualified" : "failed";
    reason = ruling.note;
  } else if (disputed) {
    status = "recheck";
    reason = "Two inspections disagree.";
  } else if (cancels.length && (!fresh.length || !(complete || failures.length))) {
    status = "recheck";
    reason = cancels.at(-1).note;
  } else if (failures.length) {
    const allAsked = failures.every((failure) => asked.some((waiver) => covers(waiver, failure)));
    status = allAsked ? "waiver_pending" : "failed";
  } else if (!complete || needsDetector) {
    status = "unchecked";
  }
  const faults = standing.filter((reading) => reading.fault && reading.value).map(({ rule }) => rule);
  return {
    status,
    reason,
    barred,
    disputed,
    weighed,
    failures,
    weight: standing.filter(({ rule }) => rule === WEIGHT).pop()?.value ?? null,
    failing: failures.map(({ rule }) => rule),
    faults,
    awaitsDetector: status === "unchecked" && complete,
    // The ids of records that were made without knowing that the figure had been changed or called back.
    outdated: looks.filter((look) => !fresh.includes(look)).map(({ id }) => id),
  };
}

// A failed reading stands until that same thing is looked at again.
function standingReadings(looks, fresh) {
  const faulted = [...new Set(looks.flatMap((look) => look.faults))].sort();
  const said = looks.flatMap((look) => look.readings.map((reading) => ({ look, reading })));
  for (const look of looks) {
    for (const rule of faulted.filter((each) => look.attested || look.faults.includes(each))) {
      const value = look.faults.includes(rule) ? AT_FAULT : 0;
      said.push({ look, reading: { rule, value, limit: 0, least: 0, fault: true } });
    }
  }
  const replaced = ({ look, reading }) =>
    said.some((other) => other.reading.rule === reading.rule && other.look.supersedes.includes(look.id));
  const kept = said
    .filter((each) => !replaced(each) && (failed(each.reading) || fresh.includes(each.look)))
    .map(({ reading }) => reading);
  const same = (one, other) => ["rule", "value", "limit", "least"].every((key) => one[key] === other[key]);
  return kept.filter((reading, place) => kept.findIndex((other) => same(reading, other)) === place);
}
