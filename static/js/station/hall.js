// The tournament as this station knows it: the server's last word, with the unsent work laid over it.

import { recall, remember } from "../memory.js";
import { call } from "../queue.js";
import { judge, parse } from "./readings.js";

export const WEIGHT = "weight_g";

export class Hall {
  // Why the server will not show the tournament, if it will not.
  refusal = "";
  held = false;

  constructor(setup, queue) {
    Object.assign(this, { setup, queue, key: `station:${setup.tournament}` });
    this.data = setup.revoked ? null : recall(this.key);
    this.#save();
    queue.onSent((item, reply) => {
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
        team.figures = team.figures.map(newer);
        if (this.team(team.id)?.metal.length > team.metal.length) team.metal = this.team(team.id).metal;
      }
      Object.assign(this, { data: reply, refusal: "" });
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

  judge(figure, rule, value) {
    const waived = figure.waived.filter((waiver) => waiver.rule === rule).map((waiver) => waiver.value);
    return judge(value, this.rules(figure).measures[rule] ?? { limit: 0, least: 0 }, waived);
  }

  // The steps of the team's metal check, oldest first.
  metal(team) {
    const unsent = this.queue.waiting.filter((item) => item.url === this.#address(team, "metal"));
    return [...team.metal, ...unsent.map((item) => item.body)];
  }

  metalStep(team) {
    return this.metal(team).at(-1)?.step;
  }

  // The team's figures in tray order, each as it will be once the unsent work arrives.
  tray(team) {
    const unsent = this.queue.waiting.map((item) => item.body);
    return team.figures.map((card) => {
      const own = unsent.filter((body) => body.figure === card.id && !card.history.includes(body.id));
      return own.length ? this.#foresee(card, own) : card;
    });
  }

  inspect(team, figure, found, words) {
    const body = { figure: figure.id, supersedes: figure.history, ...found };
    return this.#add(team, "inspections", body, `${figure.name} of ${team.name}: ${words}`);
  }

  recordMetal(team, body) {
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

  #foresee(card, bodies) {
    const undone = new Set(bodies.map((body) => body.undoes));
    const figure = {
      ...card,
      unsent: true,
      problems: [],
      found: { ...card.found },
      history: [...card.history, ...bodies.map((b) => b.id)],
    };
    const failing = new Set(card.failing);
    const note = (rule, value) =>
      this.judge(card, rule, value) === "failed" ? failing.add(rule) : failing.delete(rule);
    let attested = ["passed", "waived"].includes(card.status);
    for (const body of bodies.filter((each) => !undone.has(each.id))) {
      if (card.history.includes(body.undoes)) {
        Object.assign(figure, { weight: null, weighed: false });
        failing.delete(WEIGHT);
      }
      for (const [rule, text] of Object.entries(body.readings ?? {})) {
        note(rule, parse(text));
        figure.found[rule] = parse(text);
        if (rule === WEIGHT) Object.assign(figure, { weight: parse(text), weighed: true });
      }
      if (body.attested) for (const rule of figure.faults) failing.delete(rule);
      figure.faults = [...new Set([...(body.attested ? [] : figure.faults), ...(body.faults ?? [])])];
      for (const rule of body.faults ?? []) note(rule, 1);
      attested ||= body.attested;
    }
    figure.failing = [...failing];
    if (card.barred) figure.problems = card.problems;
    else figure.status = failing.size ? "failed" : attested && figure.weighed ? "passed" : "unchecked";
    return figure;
  }

  #address(team, what) {
    return `/api/v1/entries/${team.id}/station/${what}/`;
  }

  #save() {
    remember(this.key, this.data);
  }
}

export const eligible = (figure) => ["passed", "waived"].includes(figure.status);

// Whether it fails on something that the scale cannot clear.
export const needsLook = (figure) => !figure.barred && figure.failing.some((rule) => rule !== WEIGHT);
