// Puts games through the console's own rules. Reads { setups, cases } as JSON and prints each game.
import { readFileSync } from "node:fs";
import { provisional } from "../../static/js/game/provisional.js";

const { setups, cases } = JSON.parse(readFileSync(0, "utf8"));
const games = cases.map(({ sent, unsent, setup }) => provisional(sent, unsent, setups[setup]));
console.log(JSON.stringify(games.map(({ down, replay, stats, ...game }) => game)));
