// A shared tablet's lock screen.
import { button, el } from "../dom.js";
import { recall, remember } from "../memory.js";
import { call } from "../queue.js";
import { keypad, note } from "./parts.js";

const KEYS = [..."123456789", "Backspace", "0", "Enter"];
const OFFLINE_TRIES = 5;

// Plain HTTP has no crypto.subtle. This only keeps the PIN out of plain sight; the token beside it is the secret.
const checksum = (text) =>
  [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619), 2166136261) >>> 16;

// Resolves to the official's token, or throws an Error for them to read.
// With no network, someone who has used this tablet before is let in on their last token.
async function unlock(setup, person, pin) {
  const key = `shift:${setup.tournament}:${person.id}`;
  const { ok, status, reply } = await call("/tablet/", { person: person.id, pin });
  if (ok) {
    remember(key, { token: reply.token, check: checksum(reply.token + pin), wrong: 0 });
    return reply.token;
  }
  if (status && status < 500) throw new Error(reply.detail);
  const last = recall(key);
  if (!last) throw new Error("No connection. Your first unlock on this tablet needs the network.");
  if (last.wrong >= OFFLINE_TRIES)
    throw new Error("Too many wrong PINs. Try again when the network is back.");
  const right = last.check === checksum(last.token + pin);
  remember(key, { ...last, wrong: right ? 0 : last.wrong + 1 });
  if (!right) throw new Error("That is not the PIN.");
  return last.token;
}

export function lockScreen(setup, enter) {
  const [people, dots, outcome] = [
    el("div", { className: "row" }),
    el("p", { className: "digits" }),
    el("div", { role: "alert" }),
  ];
  let person = setup.officials.length === 1 ? setup.officials[0] : null;
  let pin = "";
  const paint = () => {
    const choice = (official) => {
      const chosen = official === person;
      const choose = () => {
        [person, pin] = [official, ""];
        paint();
      };
      return Object.assign(button(`${chosen ? "✓ " : ""}${official.name}`, choose, chosen ? "" : "plain"), {
        ariaPressed: String(chosen),
      });
    };
    people.replaceChildren(...setup.officials.map(choice));
    dots.textContent = "•".repeat(pin.length) || "PIN";
  };
  const press = async (key) => {
    const typed = pin;
    pin = { Backspace: pin.slice(0, -1), Enter: "" }[key] ?? (pin + key).slice(0, 8);
    paint();
    if (key !== "Enter") return;
    outcome.replaceChildren(note("", "Checking…"));
    try {
      if (!person || !typed) throw new Error("Choose your name and type your PIN.");
      enter({ ...person, token: await unlock(setup, person, typed) });
    } catch (error) {
      outcome.replaceChildren(note("error", error.message));
    }
  };
  const onkey = (event) => {
    if (!/^(\d|Backspace)$/.test(event.key) && !(event.key === "Enter" && pin)) return;
    event.preventDefault();
    press(event.key);
  };
  paint();
  const help = el(
    "p",
    { className: "small quiet" },
    "Not listed? Set a PIN under Inspection, then Tablets, and ",
    el("a", { href: "" }, "reload this page"),
    ".",
  );
  const asking = [
    el("h2", {}, "Who is inspecting?"),
    people,
    el("div", { className: "scale" }, dots),
    keypad(KEYS, press),
    outcome,
    help,
  ];
  return {
    node: el(
      "div",
      { className: "lock stack centred" },
      setup.revoked ? note("error", setup.revoked) : asking,
    ),
    onkey,
  };
}
