// The tournament as this station knows it: the server's last word, with the unsent work laid over it.

import { recall, remember } from "../memory.js";
import { call } from "../queue.js";
import { covered, foresee, recalls } from "./figures.js";
import { read } from "./readings.js";

const SHAPE = 2;

export class Hall {
  // Why the server will not show the tournament, if it will not.
  refusal = "";
  held = false;
  #scale;

  constructor(setup, queue) {
    Object.assign(this, { setup, queue, key: `station:${setup.tournament}` });
    this.#scale = recall(`${this.key}:scale`);
    const saved = recall(this.key);
    // A copy in another shape is dropped and fetched again. Unsent work is kept elsewhere, in the queue.
    this.data = !setup.revoked && saved?.shape === SHAPE ? saved : null;
    this.#save();
    queue.onSent((item, reply) => {
      if (item.url === this.#checksAddress) return this.#noteCheck(reply);
      this.held ||= reply.held;
      for (const card of reply.figures) {
        const figures = this.team(card.entry)?.figures ?? [];
        const place = figures.findIndex((figure) => figure.id === card.id);
        if (place >= 0) figures[place] = card;
      }
      const team = this.teams.find((each) => item.url === this.#address(each, "metal"));
      if (team && !reply.held) team.metal.push(item.body);
      this.#save();
    });
  }

  get teams() {
    return this.data?.teams ?? [];
  }

  team(id) {
    return this.teams.find((team) => team.id === id);
  }

  // The name of the scale beside this station, which goes with each weight.
  get scale() {
    return this.#scale ?? (this.setup.tablet || this.setup.scale.main);
  }

  set scale(name) {
    this.#scale = remember(`${this.key}:scale`, name);
  }

  // This scale's latest check, as { passed, when, id }. One that is unsent has no id.
  get lastCheck() {
    const ours = (check) => check.scale.toLowerCase() === this.scale.toLowerCase();
    const waiting = this.queue.waiting.filter((item) => item.url === this.#checksAddress);
    const unsent = waiting.map(({ body }) => ({ scale: body.scale, passed: this.#readsTrue(body) }));
    return [...(this.data?.scales ?? []), ...unsent].filter(ours).pop();
  }

  // It waits in the queue behind the weights before it, so the server learns which those were.
  checkScale(test_g, shown_g) {
    const body = { scale: this.scale, test_g, shown_g, tablet: this.setup.tablet || undefined };
    this.queue.add({ url: this.#checksAddress, body, label: `Check of ${this.scale}` });
  }

  // Returns the answer's status.
  async refresh() {
    const url = `/api/v1/tournaments/${this.setup.tournament}/station/`;
    const { ok, status, reply } = await call(url, undefined, this.queue.author);
    if (ok) {
      // An answer can be older than the receipt for something sent meanwhile.
      const known = new Map(this.teams.flatMap((team) => team.figures).map((card) => [card.id, card]));
      const newer = (card) =>
        known.get(card.id)?.history.length > card.history.length ? known.get(card.id) : card;
      for (const team of reply.teams) {
        const ours = this.team(team.id);
        if (ours?.metal.length > team.metal.length)
          Object.assign(team, { metal: ours.metal, figures: ours.figures });
        else team.figures = team.figures.map(newer);
      }
      Object.assign(this, { data: { ...reply, shape: SHAPE }, refusal: "" });
    } else if (status === 403 || status === 404) {
      Object.assign(this, { data: null, refusal: reply.detail });
    }
    this.#save();
    return status;
  }

  isOwn(team) {
    return !this.data.small_club && (this.setup.people ?? [this.queue.author.id]).includes(team.coach);
  }

  rules(figure) {
    return this.data.kinds[figure.kind];
  }

  // The steps of the team's metal check, oldest first.
  metal(team) {
    return [...team.metal, ...this.#unsent(team, "metal")];
  }

  // The ids of the figures that hold metal by the latest word on each, "declared" or "detected".
  withMetal(team, step) {
    const steps = this.metal(team).filter((each) => each.step === step);
    const latest = (figure) => steps.filter((each) => covered(each, figure)).pop();
    return new Set(
      team.figures.filter((each) => latest(each)?.figures.includes(each.id)).map(({ id }) => id),
    );
  }

  // The team's figures in tray order, each as it will be once the unsent work arrives.
  tray(team) {
    const waiting = {
      inspections: this.#unsent(team, "inspections"),
      metal: this.#unsent(team, "metal"),
      declared: this.withMetal(team, "declared"),
      metalCheck: this.data.metal_check,
    };
    return team.figures.map((card) => foresee(card, { ...waiting, measures: this.rules(card).measures }));
  }

  inspect(team, figure, found, words) {
    const body = { figure: figure.id, supersedes: figure.history, scale: this.scale, ...found };
    return this.#add(team, "inspections", body, `${figure.name} of ${team.name}: ${words}`);
  }

  // `figures` are those that were checked, as they stood when the check began.
  recordMetal(team, figures, found) {
    const body = { covers: figures.map(({ id }) => id), knew_of: figures.flatMap(recalls), ...found };
    this.#add(team, "metal", body, `Metal ${body.step} for ${team.name}`);
  }

  // For what is worth doing only now, and so is never queued.
  ask(team, what) {
    return call(this.#address(team, what), {}, this.queue.author);
  }

  // Work names its tablet, so that revoking the tablet also holds what was carried off it in a file.
  #add(team, what, body, label) {
    const tablet = this.setup.tablet || undefined;
    return this.queue.add({ url: this.#address(team, what), body: { ...body, tablet }, label });
  }

  get #checksAddress() {
    return `/api/v1/tournaments/${this.setup.tournament}/scale-checks/`;
  }

  #readsTrue({ test_g, shown_g }) {
    return Math.abs(read(shown_g).value - read(test_g).value) <= this.setup.scale.tolerance;
  }

  #noteCheck({ id, scale, passed }) {
    if (!this.data) return;
    this.data.scales = [...(this.data.scales ?? []), { id, scale, passed }];
    this.#save();
  }

  #unsent(team, what) {
    const address = this.#address(team, what);
    return this.queue.waiting.filter((item) => item.url === address).map((item) => item.body);
  }

  #address(team, what) {
    return `/api/v1/entries/${team.id}/station/${what}/`;
  }

  #save() {
    remember(this.key, this.data);
  }
}
