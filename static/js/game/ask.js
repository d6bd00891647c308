// A dialog that asks for an event's fields.
import { button, el } from "../dom.js";
import { face } from "./time.js";
import { choiceOf, fieldLabel, titleOf } from "./words.js";

const UNASKED = ["period", "touchdown", "figure_id", "figure_name"];
// Folded away, to keep the usual case short.
const RARE = {
  pregame: ["timekeeping", "replay"],
  penalty: ["spot", "yards", "down", "figure", "note"],
  pass: ["tackler", "out_of_bounds"],
  run: ["tackler", "out_of_bounds"],
};

export function openDialog(title, ...content) {
  for (const open of document.querySelectorAll("dialog[open]")) open.close();
  const dialog = el(
    "dialog",
    { ariaLabel: title },
    el("div", { className: "stack" }, el("h2", {}, title), ...content),
  );
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

const labelled = (label, ...inputs) => el("label", { className: "field" }, label, ...inputs);
const numberIn = (input) => (input.value === "" ? undefined : Number(input.value));

// Each kind of control returns its markup, and a function that reads its value.
function options(label, name, field, value, words) {
  if (field.choices.length > 5) {
    const choices = field.choices.map(
      (choice) => new Option(choiceOf(choice, words), choice, false, choice === value),
    );
    const select = el("select", { required: field.required }, new Option("Choose one", ""), choices);
    // A phone cuts the closed list short, and a foul's yards come last.
    const whole = el("p", { className: "help" });
    select.onchange = () => whole.replaceChildren(select.value && select.selectedOptions[0].text);
    return [el("div", {}, labelled(label, select), whole), () => select.value || undefined];
  }
  const radios = field.choices.map((choice) =>
    el("input", { type: "radio", name, value: choice, checked: choice === value, required: field.required }),
  );
  const labels = radios.map((radio) =>
    el("label", { className: "choice" }, radio, choiceOf(radio.value, words)),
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
  const words = { names: sheet.game.names, fouls: sheet.setup.fouls };
  const controls = Object.entries(sheet.setup.types[type])
    .filter(([name]) => !UNASKED.includes(name))
    .map(([name, field]) => [name, ...control(type, name, field, values[name], words)]);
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
    const given = controls.map(([name, , read]) => [name, read()]).filter(([, value]) => value !== undefined);
    const fields = Object.fromEntries(given);
    const item = save(fields);
    let watching = true;
    sheet.queue.onChange(() => {
      if (!watching || !item.refusal) return;
      watching = false;
      if (!document.querySelector("dialog[open]") && !sheet.game.closed) ask(sheet, type, fields, save, item);
    });
  };
  const dialog = openDialog(titleOf(type), form);
  // Whether it is sent afresh or given up, the refused entry has been dealt with.
  if (refused) dialog.addEventListener("close", () => sheet.queue.discard(refused.id));
}
