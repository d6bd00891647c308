// Signatures on the referee's device. Nobody is signed in by giving one, and the console is locked meanwhile.
import { button, el } from "../dom.js";
import { openDialog } from "./dialog.js";
import { handOver } from "./lock.js";

const [WIDTH, HEIGHT, MOST_POINTS] = [600, 200, 5000];
const STATES = {
  signed: ["good", "✓ Signed"],
  refused: ["error", "✕ Refused"],
  waiting: ["", "Not signed"],
  unsent: ["warning", "● On this device"],
};

function drawingPad() {
  const canvas = el("canvas", {
    width: WIDTH,
    height: HEIGHT,
    className: "signing-pad",
    role: "img",
    ariaLabel: "Sign here",
  });
  const pen = Object.assign(canvas.getContext("2d"), { lineWidth: 4, lineCap: "round", lineJoin: "round" });
  const steps = [];
  const paint = () => {
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    pen.stroke(new Path2D(steps.join("")));
  };
  const mark = (step, { offsetX, offsetY }) => {
    const within = (value, most) => Math.round(Math.max(0, Math.min(1, value)) * most);
    const [x, y] = [
      within(offsetX / canvas.clientWidth, WIDTH),
      within(offsetY / canvas.clientHeight, HEIGHT),
    ];
    if (steps.length < MOST_POINTS) steps.push(`${step}${x} ${y}`);
    paint();
  };
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    mark("M", event);
  };
  canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && mark("L", event);
  const clear = () => {
    steps.length = 0;
    paint();
  };
  return { canvas, clear, drawing: () => steps.join("") };
}

function takeSignature(sheet, signer, own) {
  // What is signed is the sheet shown here, even if it changes while the pad is open.
  const { names, home_score, visitor_score, reading, outcome, ending } = sheet.game;
  const pad = drawingPad();
  const note = el("input", { maxLength: 500 });
  // Never empty, so that the pad does not move when the message comes or goes.
  const problem = el("p", { role: "alert", className: "errorlist" }, "\u00a0");
  pad.canvas.addEventListener("pointerdown", () => problem.replaceChildren("\u00a0"));
  const answer = (refused) => {
    const drawing = refused || !pad.drawing().includes("L") ? "" : pad.drawing();
    if (!own && !refused && !drawing) {
      problem.textContent = "Sign in the box first.";
      return;
    }
    const label = `${refused ? "Refusal" : "Signature"} of ${signer.name}`;
    sheet.sign({ post: signer.post, reading, refused, drawing, note: note.value }, label);
    dialog.close();
  };
  const dialog = openDialog(
    `${signer.name}, is this right?`,
    el(
      "p",
      { className: "announcement" },
      outcome ? ending : `${names.home} ${home_score}, ${names.visitor} ${visitor_score}`,
    ),
    !own && el("p", {}, "Sign in the box with a finger."),
    !own && pad.canvas,
    problem,
    el(
      "div",
      { className: "row" },
      button("I sign", () => answer(false), ""),
      !own && button("Clear", pad.clear),
      button("Cancel", () => dialog.close(), "bare"),
    ),
    el(
      "details",
      {},
      el("summary", {}, "It is not right"),
      el(
        "div",
        { className: "stack" },
        el("label", { className: "field" }, "What is wrong", note),
        button("I refuse to sign", () => answer(true), "danger"),
      ),
    ),
  );
  dialog.className = "covering";
}

export function showSigners(sheet) {
  const list = document.querySelector("[data-signers]");
  const row = (signer, game) => {
    const own = sheet.setup.people.includes(signer.person);
    const held = sheet.queue.waiting.some(
      ({ body }) => body.post === signer.post && body.reading === game.reading,
    );
    const state = held ? "unsent" : signer.state;
    const open = !game.closed || (!signer.required && !game.successor);
    const sign = () => takeSignature(sheet, signer, own);
    const wanted =
      game.over && open && ["waiting", "refused"].includes(state) && (own || sheet.setup.witness);
    return el(
      "li",
      {},
      el(
        "div",
        { className: "main" },
        el("span", { className: "lead" }, signer.name),
        el("span", { className: "small quiet" }, signer.title),
      ),
      el("span", { className: `badge ${STATES[state][0]}` }, STATES[state][1]),
      wanted && button(own ? "Sign" : "Sign by finger", own ? sign : () => handOver(signer.name, sign), ""),
    );
  };
  sheet.onChange((game) => list.replaceChildren(...game.signers.map((signer) => row(signer, game))));
}
