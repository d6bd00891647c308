// Narrows the quick reference to the entries that hold every word typed.
const reference = document.querySelector("[data-reference]");
// People type both "defense" and "defence", and both "center" and "centre".
const plain = (text) => text.toLowerCase().replaceAll("fence", "fense").replaceAll("centre", "center");

reference.querySelector("input").addEventListener("input", ({ target }) => {
  const words = plain(target.value).split(/\s+/);
  for (const section of reference.querySelectorAll("section")) {
    for (const entry of section.querySelectorAll("li")) {
      const text = plain(
        `${section.firstElementChild.textContent} ${entry.textContent} ${entry.dataset.keywords}`,
      );
      entry.hidden = !words.every((word) => text.includes(word));
    }
    section.hidden = !section.querySelector("li:not([hidden])");
  }
  reference.querySelector(".empty").hidden = Boolean(reference.querySelector("section:not([hidden])"));
});
