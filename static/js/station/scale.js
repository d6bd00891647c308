// Checking this station's scale with a test weight.
import { button, el } from "../dom.js";
import { note } from "./parts.js";
import { read } from "./readings.js";

// One line for the list of teams: which scale this is, and how its last check went.
export function scaleStatus(hall, openCheck) {
  const check = hall.lastCheck;
  const verdict = check?.passed ? ["good", "✓ Good"] : ["error", "✕ Failed"];
  const [look, words] = check ? verdict : ["", "Not checked"];
  return el(
    "div",
    { className: "row" },
    el("span", {}, `${hall.scale} `, el("span", { className: `badge ${look}` }, words)),
    check?.when && el("span", { className: "small quiet" }, check.when),
    button("Check the scale", openCheck),
  );
}

export function scaleWarning(hall) {
  const check = hall.lastCheck;
  if (!check || check.passed) return null;
  // A tablet's PIN opens only the station.
  const callBack =
    check.id && !hall.setup.tablet
      ? el("a", { href: `/scale-checks/${check.id}/` }, "See what it weighed")
      : "An official who is signed in can call back what it weighed, under Inspection.";
  return note(
    "error",
    `${hall.scale} failed its check. Fix it and check it again before you weigh. `,
    callBack,
  );
}

export function scaleScreen(hall, back) {
  const grams = () => el("input", { inputMode: "decimal", autocomplete: "off" });
  const [test, shown] = [grams(), grams()];
  const name = el("input", { maxLength: 40, value: hall.scale });
  const problem = el("div", { role: "alert" });
  const refuse = (words) => problem.replaceChildren(note("error", words));
  const save = (event) => {
    event.preventDefault();
    const bad = [test, shown].find((input) => !read(input.value).value);
    if (bad) return refuse(`“${bad.value}” is not a weight in grams. Type it like 5.00.`);
    if (!name.value.trim()) return refuse("Give the scale a name.");
    hall.scale = name.value.trim();
    hall.checkScale(test.value.trim(), shown.value.trim());
    back();
  };
  const field = (label, input) => el("label", { className: "field" }, label, input);
  const node = el(
    "form",
    { className: "card stack narrow", onsubmit: save },
    el("h2", {}, `Check ${hall.scale}`),
    el(
      "p",
      {},
      `It passes if it reads within ${hall.setup.scale.tolerance / 1000} g of a weight that you know.`,
    ),
    field("The test weight, in grams", test),
    field("What the scale shows, in grams", shown),
    el(
      "details",
      {},
      el("summary", {}, "This is a different scale"),
      field("Its name, for this check and the weights from now on", name),
    ),
    problem,
    el(
      "div",
      { className: "row" },
      el("button", { className: "button" }, "Record the check"),
      button("Cancel", back, "bare"),
    ),
  );
  return { node };
}
