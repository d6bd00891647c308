// What the referee should know of: entries in doubt, figures that are out, and rulings on this game.
import { button, el } from "../dom.js";
import { call } from "../queue.js";
import { figureOf } from "./rules/wording.js";

export function showNotes(sheet) {
  let rulings = [];
  let loading = false;
  let drawn = "";

  // Each is [key, text]. A doubt that arises again in the same words is a new one.
  function notesOf({ doubts, fallen_ballast, names }) {
    const barred = sheet.setup.rules["ballast.disqualifies"] ? fallen_ballast : [];
    const repeats = (text, place) => doubts.slice(0, place).filter((each) => each === text).length;
    return [
      ...rulings.map(({ id, text }) => [id, text]),
      ...doubts.map((text, place) => [`${repeats(text, place)} ${text}`, text]),
      ...barred.map((event) => [
        event.id,
        `${names[event.fields.side]} ${figureOf(event)} is out of the game.`,
      ]),
    ];
  }

  function draw() {
    const dismissed = sheet.notes.dismissed ?? [];
    const notes = sheet.game.closed ? [] : notesOf(sheet.game).filter(([key]) => !dismissed.includes(key));
    if (JSON.stringify(notes) === drawn) return;
    drawn = JSON.stringify(notes);
    const rows = notes.map(([key, text]) => {
      const dismiss = () => sheet.note("dismissed", [...(sheet.notes.dismissed ?? []), key]);
      return el(
        "div",
        { className: "note warning doubt", role: "alert" },
        el("p", {}, text),
        button("Dismiss", dismiss),
      );
    });
    document.querySelector("[data-doubts]").replaceChildren(...rows);
  }

  // The game says only how many there are, since anyone may follow it.
  async function loadRulings() {
    if (loading || sheet.game.rulings === rulings.length) return;
    loading = true;
    const { ok, reply } = await call(`${sheet.url}rulings/`);
    loading = false;
    if (ok) rulings = reply.results;
    draw();
  }

  sheet.onChange(() => {
    draw();
    loadRulings();
  });
}
