// A dialog that asks for an event's fields.
import { button, el } from "../dom.js";
import { openDialog } from "./dialog.js";
import { Roster } from "./roster.js";
import { other } from "./rules/ball.js";
import { face } from "./rules/readings.js";
import { choiceOf, fieldLabel, titleOf } from "./words.js";

const UNASKED = /^(period|touchdown|during_play|.*_id|.*_name)$/;
const DEFENDERS = ["tackler", "taker"];
// Folded away, to keep the usual case short.
const RARE = {
  pregame: ["timekeeping", "replay"],
  penalty: ["unit", "spot", "yards", "down", "figure", "note"],
  pass: ["tackler", "out_of_bounds"],
  run: ["tackler", "out_of_bounds"],
};

const labelled = (label, ...inputs) => el("label", { className: "field" }, label, ...inputs);
const numberIn = (input) => (input.value === "" ? undefined : Number(input.value));

// Each kind of control returns its markup, and a function that reads its value.
function options(label, name, field, value, words) {
  if (field.choices.length > 5) {
    const choices = field.choices.map(
      (choice) => new Option(choiceOf(name, choice, words), choice, false, choice === value),
    );
    const select = el("select", { required: field.required }, new Option("Choose one", ""), choices);
    return [labelled(label, select), () => select.value || undefined];
  }
  const radios = field.choices.map((choice) =>
    el("input", { type: "radio", name, value: choice, checked: choice === value, required: field.required }),
  );
  const labels = radios.map((radio) =>
    el("label", { className: "choice" }, radio, choiceOf(name, radio.value, words)),
  );
  const group = el("fieldset", {}, el("legend", {}, label), el("div", { className: "options" }, labels));
  return [group, () => radios.find((radio) => radio.checked)?.value];
}

function yardLine(label, field, value) {
  const half = el(
    "select",
    { ariaLabel: "Half of the field" },
    new Option("Its own"),
    new Option("The opponents'"),
  );
  half.selectedIndex = value > 50 ? 1 : 0;
  const line = el("input", {
    type: "number",
    min: field.least,
    max: 50,
    required: field.required,
    ariaLabel: "Yard line",
  });
  line.value = value > 50 ? 100 - value : (value ?? "");
  const group = el("fieldset", {}, el("legend", {}, label), el("div", { className: "keys" }, half, line));
  return [group, () => (line.value !== "" && half.selectedIndex ? 100 - numberIn(line) : numberIn(line))];
}

function duration(label, field, value) {
  const input = el("input", {
    required: field.required,
    pattern: "\\s*(\\d{1,3}:[0-5]\\d|\\d{1,4}([.,]\\d+)?)\\s*",
  });
  input.title = "Minutes and seconds, such as 8:12, or seconds alone, such as 7.5";
  input.value = value === undefined ? "" : value > 60000 ? face(value) : value / 1000;
  const seconds = () =>
    input.value
      .replace(",", ".")
      .split(":")
      .reduce((sum, part) => sum * 60 + Number(part), 0);
  return [labelled(label, input), () => (input.value ? Math.round(seconds() * 1000) : undefined)];
}

// Offers both rosters, since the side may be changed too. Its value is the figure's id.
function rosterList(label, sheet, name, { side, ...values }) {
  const own = side && (DEFENDERS.includes(name) ? other(side) : side);
  const groups = (own ? [own, other(own)] : ["home", "visitor"]).map((each) => {
    const options = new Roster(sheet, each).all
      .filter(({ id }) => id)
      .map(({ id, name }) => new Option(name, id));
    return options.length > 0 && el("optgroup", { label: sheet.game.names[each] }, options);
  });
  const select = el("select", {}, new Option("Nobody", ""), groups);
  const id = values[`${name}_id`];
  // A figure that has since been barred is still the one that played.
  if (id && ![...select.options].some(({ value }) => value === id))
    select.append(new Option(values[`${name}_name`] ?? values[name], id));
  select.value = id ?? "";
  const read = () => {
    const figure = Object.values(sheet.setup.rosters)
      .flat()
      .find((each) => each?.id === select.value);
    return { [`${name}_id`]: select.value || undefined, [name]: figure?.number };
  };
  return [labelled(label.replace("The number of the", "The"), select), read];
}

// Returns the control's markup, and a function that reads its fields.
function controlFor(sheet, type, name, field, values) {
  const words = { names: sheet.game.names, fouls: sheet.setup.fouls };
  const owner = DEFENDERS.includes(name) ? other(values.side) : (values.side ?? "home");
  const typed = type === "fallen_ballast" || (values[name] && !values[`${name}_id`]);
  if (`${name}_id` in sheet.setup.types[type] && sheet.setup.rosters[owner] && !typed)
    return rosterList(fieldLabel(type, name, field, words.names), sheet, name, values);
  const [node, read] = control(type, name, field, values[name], words);
  return [node, () => ({ [name]: read() })];
}

function control(type, name, field, value, words) {
  const label = fieldLabel(type, name, field, words.names);
  if (field.choices.length) return options(label, name, field, value, words);
  if (name === "spot") return yardLine(label, field, value);
  if (name.endsWith("_ms")) return duration(label, field, value);
  if (field.kind === "bool") {
    const box = el("input", { type: "checkbox", checked: Boolean(value) });
    return [el("label", { className: "choice" }, box, label), () => box.checked];
  }
  const input = el("input", { required: field.required, value: value ?? "", autocomplete: "off" });
  if (field.kind === "int") {
    Object.assign(input, { type: "number", min: field.least, max: field.most });
    return [labelled(label, input), () => numberIn(input)];
  }
  Object.assign(input, {
    maxLength: field.most,
    inputMode: field.help.startsWith("The number of") ? "numeric" : "text",
  });
  return [labelled(label, input), () => input.value.trim() || undefined];
}

// `save` takes the fields and returns the queue's item. If the server refuses it, the dialog comes back as it was.
export function ask(sheet, type, values = {}, save = (fields) => sheet.log(type, fields), refused = null) {
  // A run or a pass is changed by its spot if it has one, and otherwise by its yards.
  const carried = ["run", "pass"].includes(type);
  const left = carried && ("spot" in values ? "yards" : "spot");
  const controls = Object.entries(sheet.setup.types[type])
    .filter(([name]) => !UNASKED.test(name) && name !== left)
    .map(([name, field]) => [name, ...controlFor(sheet, type, name, field, values)]);
  const nodes = (rare) =>
    controls.filter(([name]) => Boolean(RARE[type]?.includes(name)) === rare).map(([, node]) => node);
  const cancel = button("Cancel", () => dialog.close(), "bare");
  const form = el(
    "form",
    { className: "stack" },
    refused && el("p", { className: "note error", role: "alert" }, refused.refusal),
    nodes(false),
    RARE[type] &&
      el(
        "details",
        { open: Boolean(refused) },
        el("summary", {}, "More"),
        el("div", { className: "stack" }, nodes(true)),
      ),
    el("div", { className: "row" }, el("button", { className: "button" }, "Record it"), cancel),
  );
  // A browser cannot point at a bad field that is folded away.
  form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!dialog.open) return;
    dialog.close();
    const given = controls.flatMap(([, , read]) => Object.entries(read()));
    const fields = Object.fromEntries(given.filter(([, value]) => value !== undefined));
    if (left === "yards" && fields.result === "incomplete") delete fields.spot;
    else if (left === "yards") fields.yards = values.yards + (fields.spot ?? values.spot) - values.spot;
    const item = save(fields);
    let watching = true;
    sheet.queue.onChange(() => {
      if (!watching || !item.refusal || item.field === "version") return;
      watching = false;
      if (!document.querySelector("dialog[open]") && !sheet.game.closed) ask(sheet, type, fields, save, item);
    });
  };
  const dialog = openDialog(titleOf(type), form);
  // Whether it is sent afresh or given up, the refused entry has been dealt with.
  if (refused) dialog.addEventListener("close", () => sheet.queue.discard(refused.id));
}
