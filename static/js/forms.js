// Small comforts for forms. Every form also works without them.

for (const button of document.querySelectorAll("[data-back]")) {
  button.hidden = history.length < 2;
  button.addEventListener("click", () => history.back());
}

document.querySelector("[aria-invalid=true]:is(input, select, textarea)")?.focus();

for (const select of document.querySelectorAll("[data-guess-zone]")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!select.value && [...select.options].some((option) => option.value === zone)) select.value = zone;
}

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", () => {
    document.getElementById(button.dataset.copy).select();
    // The clipboard API is missing on plain HTTP, which is what a hall's network has.
    if (document.execCommand("copy")) button.textContent = "Copied";
  });
}

// data-when="remedy forfeit replay" shows a part only while the field `remedy` has one of those values.
for (const part of document.querySelectorAll("[data-when]")) {
  const [name, ...values] = part.dataset.when.split(" ");
  const form = part.closest("form");
  const update = () => {
    part.hidden = !values.includes(form.elements[name].value);
  };
  form.addEventListener("input", update);
  // After Back, a browser puts the fields' values back without any event.
  window.addEventListener("pageshow", () => setTimeout(update));
  update();
}

// Enter moves down a column of readings, and does not send a half-done sheet.
for (const table of document.querySelectorAll("[data-enter-moves-down]")) {
  table.addEventListener("keydown", (event) => {
    const cell = event.target.closest("td");
    if (event.key !== "Enter" || !cell) return;
    event.preventDefault();
    cell.parentElement.nextElementSibling?.cells[cell.cellIndex].querySelector("input, select").focus();
  });
}

// After a form comes back with a preview, that is what to read next.
if (!document.querySelector(".note.error:not(#preview *)")) document.getElementById("preview")?.focus();

// data-filters="id" hides the items of that list that do not hold the typed letters.
for (const input of document.querySelectorAll("[data-filters]")) {
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  input.addEventListener("input", () => {
    for (const item of document.getElementById(input.dataset.filters).children) {
      item.hidden = !plain(item.querySelector(".main").textContent).includes(plain(input.value.trim()));
    }
  });
}
