// Keeps a page's public brackets and tables up to date.
import { follow } from "./stream.js";

const panels = [...document.querySelectorAll("[data-live-panel]")];
const shown = new Map();
let liveScores = {};

// A score changes far more often than the panel around it, so it comes by itself.
function showScores() {
  for (const place of document.querySelectorAll("[data-live-score]")) {
    const [game, side] = place.dataset.liveScore.split(" ");
    place.textContent = liveScores[game]?.[side] ?? "";
  }
}

function show(panel, html) {
  if (shown.get(panel) === html) return;
  shown.set(panel, html);
  // A reader keeps their place: how far each frame is scrolled, what is unfolded, and the link in focus.
  const all = (selector) => [...panel.querySelectorAll(selector)];
  const scrolled = all(".frame").map((frame) => frame.scrollLeft);
  const unfolded = all("details").map((details) => details.open);
  const focused = all("a").indexOf(document.activeElement);
  panel.innerHTML = html;
  for (const [place, frame] of all(".frame").entries()) frame.scrollLeft = scrolled[place] ?? 0;
  for (const [place, details] of all("details").entries()) details.open = unfolded[place] ?? details.open;
  all("a")[focused]?.focus({ preventScroll: true });
}

if (panels.length) {
  const stages = new URLSearchParams(panels.map((panel) => ["stage", panel.dataset.stage]));
  stages.append("stage", "scores");
  stages.append("zipped", "yes");
  follow(
    `/api/v1/tournaments/${panels[0].dataset.tournament}/live/?${stages}`,
    ({ stage, html, scores }) => {
      for (const panel of panels) if (html !== null && panel.dataset.stage === stage) show(panel, html);
      liveScores = scores ?? liveScores;
      showScores();
    },
    (linked) => document.querySelector("[data-unlinked]")?.toggleAttribute("hidden", linked),
  );
}
