// The list of teams, with the queue first.
import { button, el } from "../dom.js";
import { eligible, toInspect } from "./figures.js";
import { note, redraw } from "./parts.js";
import { scaleStatus } from "./scale.js";

function nextJob(tray) {
  const due = tray.filter(toInspect);
  if (due.some((figure) => figure.status === "unchecked")) return "Resume";
  if (due.length) return "Recheck";
  return tray.some((figure) => figure.awaitsDetector) ? "Metal check" : "Spot check";
}

function row(hall, team, open) {
  const tray = hall.tray(team);
  const begun = tray.some((figure) => figure.history.length);
  const verb = begun ? nextJob(tray) : "Inspect";
  const place = team.called ? "At the scale" : team.place && `Queue: ${team.place}`;
  const count = tray.length ? `${tray.filter(eligible).length} of ${tray.length} may play` : "No roster yet";
  const named = [verb, el("span", { className: "unseen" }, ` ${team.name}`)];
  return el(
    "li",
    {},
    el(
      "div",
      { className: "main" },
      el("span", { className: "lead" }, team.name),
      el("span", { className: "small quiet" }, count, team.kickoff && ` · Plays ${team.kickoff}`),
    ),
    place && el("span", { className: "badge warning" }, place),
    team.cleared && el("span", { className: "badge good" }, "Cleared"),
    hall.isOwn(team)
      ? el("span", { className: "quiet" }, "Your team: another official inspects it")
      : button(named, () => open(team.id), place || !begun ? "" : "plain"),
  );
}

export function teamsScreen(hall, open, openCheck) {
  const node = el("div", { className: "stack" });
  const draw = () => {
    const rows = hall.teams.map((team) => row(hall, team, open));
    const none = hall.data ? "No teams are entered yet." : "The teams appear once the server answers.";
    redraw(
      node,
      el("div", { className: "row spread" }, el("h2", {}, "Teams"), scaleStatus(hall, openCheck)),
      rows.length ? el("ul", { className: "list teams" }, rows) : el("p", { className: "empty" }, none),
      !isSecureContext &&
        note(
          "small",
          "This address is not HTTPS. If the network drops, carry on, but do not reload or close this page: " +
            "it cannot open again until the network is back. Nothing that you entered is lost.",
        ),
    );
  };
  return { node, draw };
}
