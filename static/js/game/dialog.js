import { el } from "../dom.js";

// Only one is open at a time.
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
