// Shows whether a queue's work has been sent, what was refused, and how to carry it elsewhere.
import { button, el } from "./dom.js";

function summary({ waiting, refused, trouble }, device, answersTo) {
  if (!waiting.length) {
    if (!refused.length) return ["good", "✓ All sent"];
    if (refused.every((item) => answersTo?.(item))) return ["warning", "● Waiting for your answer"];
    return ["error", `✕ ${refused.length} refused`];
  }
  const authors = [...new Set(waiting.map((item) => item.author.name))].join(" and ");
  const why = { offline: "no connection, still trying", "sign-in": `waiting for ${authors} to sign in` };
  return ["warning", `● ${waiting.length} on this ${device}: ${why[trouble] ?? "sending"}`];
}

function save(queue) {
  const href = URL.createObjectURL(new Blob([queue.toFile()], { type: "application/json" }));
  el("a", { href, download: `boardtime-unsent-${Date.now()}.json` }).click();
}

// Only this page sends the queue. So a link waits until all is sent, or asks if that cannot be done.
function holdLinks(queue, device) {
  let held = null;
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([target], [href^='#'])");
    if (!link || !queue.waiting.length) return;
    if (!queue.trouble) held = link;
    const warning = `Unsent work stays on this ${device} until this page is opened again. Leave anyway?`;
    if (held || !confirm(warning)) event.preventDefault();
  });
  queue.onChange(() => {
    if (queue.waiting.length && !queue.trouble) return;
    const link = held;
    held = null;
    link?.click();
  });
}

// `signIn` is the address of the sign-in page, or "" where people sign in on the page itself.
// `answersTo` gives the buttons for a refusal that is really a question. It gives none for one that
// is answered along with another.
export function showQueue(
  queue,
  holder,
  { device = "device", signIn = "/account/sign-in/", answersTo } = {},
) {
  const status = el("span", { role: "status" });
  // In another tab, since on plain HTTP this page cannot be opened again without the network.
  const link = el("a", { href: signIn, target: "_blank", className: "button plain" }, "Sign in again");
  const fragile = el(
    "p",
    { className: "note error" },
    "This browser stores nothing. Do not close this page.",
  );
  const refusals = el("div", { className: "stack tight" });
  const outcome = el("p", { role: "status" });
  const picker = el("input", { type: "file", accept: ".json,application/json" });
  picker.onchange = async () => {
    try {
      outcome.textContent = `Loaded ${queue.load(await picker.files[0].text())} from the file.`;
    } catch (error) {
      outcome.textContent = error.message;
    }
    picker.value = "";
  };
  const saver = button("Save unsent work to a file", () => save(queue));
  const loader = el("label", { className: "field" }, "Load a file of unsent work", picker);
  const files = el(
    "details",
    {},
    el("summary", {}, "Move unsent work"),
    el("div", { className: "stack tight" }, saver, loader, outcome),
  );
  holder.replaceChildren(el("div", { className: "row spread" }, status, link, files), fragile, refusals);

  const wayOut = ({ label, url }) => el("a", { href: url, className: "button plain" }, label);
  const refusal = (item) =>
    el(
      "div",
      { className: "note error row spread" },
      el("p", {}, `Refused: ${item.label} (${item.author.name}). ${item.refusal}`),
      ...(item.wayOut ? [wayOut(item.wayOut)] : []),
      button("Try again", () => queue.retry(item.id)),
      button("Discard", () => confirm(`Discard “${item.label}” for good?`) && queue.discard(item.id)),
    );
  const question = (item) => {
    const answers = answersTo?.(item);
    if (!answers) return null;
    const asking = { className: "note warning row", role: "alert", hidden: !answers.length };
    return el("div", asking, el("p", {}, item.refusal), answers);
  };
  const draw = () => {
    const [look, text] = summary(queue, device, answersTo);
    Object.assign(status, { className: `note ${look}`, textContent: text });
    link.hidden = !signIn || queue.trouble !== "sign-in";
    fragile.hidden = queue.durable;
    saver.disabled = !queue.items.length;
    refusals.replaceChildren(...queue.refused.map((item) => question(item) ?? refusal(item)));
  };
  queue.onChange(draw);
  holdLinks(queue, device);
  draw();
}
