document.querySelector("[data-print-sheet]").addEventListener("click", () => window.print());
