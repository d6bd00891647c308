// One game's sheet on this device: what the server has said, and what it has not yet been told.

import { recall, remember } from "../memory.js";
import { openQueue, uuid } from "../queue.js";
import { provisional } from "./provisional.js";
import { describe } from "./rules/wording.js";
import { follow } from "./stream.js";
import { keepTime, serverNow } from "./time.js";
import { shortener } from "./words.js";

class Sheet {
  #sent;
  #listeners = [];
  #device = recall("device") ?? remember("device", uuid());
  #lastAt = 0;

  constructor(setup, queue) {
    Object.assign(this, { setup, queue, url: `/api/v1/matches/${setup.game.id}/` });
    this.shorten = shortener(setup.game.names);
    // A page opened from its saved copy is older than what this device last heard.
    const heard = recall("game");
    const same = heard?.id === setup.game.id && heard.sheet === setup.game.sheet && heard.replay;
    this.#sent = same && heard.version > setup.game.version ? heard : setup.game;
    // What this device has been told about this game, such as which way the field lies.
    const notes = recall("game notes");
    this.notes = notes?.sheet === this.#key ? notes : { sheet: this.#key };
    queue.onChange(() => this.#update());
    queue.onSent((item, reply) => {
      const newer =
        reply.version > this.#sent.version || (!item.body.type && (reply.closed || !this.#sent.closed));
      if (newer) this.hear(reply);
    });
    this.#update();
  }

  get sentVersion() {
    return this.#sent.version;
  }

  // Whether to show the field. The sheet decides once it has entries, unless the referee says otherwise.
  get keepsPlays() {
    const { keeps_plays, home_score, visitor_score } = this.game;
    const usual = this.setup.onBoard && (recall("keeps plays") ?? this.setup.suggestsPlays);
    return this.notes.keepsPlays ?? (keeps_plays || (usual && !home_score && !visitor_score));
  }

  keepPlays(wanted) {
    remember("keeps plays", wanted);
    this.note("keepsPlays", wanted);
  }

  note(name, value) {
    this.notes = remember("game notes", { ...this.notes, [name]: value });
    this.#update();
  }

  onChange(listener) {
    this.#listeners.push(listener);
    listener(this.game);
  }

  hear(game, first = false) {
    // A replay was ordered or the teams changed. This sheet closes, and the referee chooses to open the next.
    if (game.sheet !== this.#sent.sheet) {
      this.#sent = { ...this.#sent, closed: true, result: null, withdrawal: "", successor: game };
      return this.#update();
    }
    // The reply to this device's own entry can overtake the stream. A stream's first word is always taken,
    // since a server restored from a backup really has gone back.
    if (game.version < this.#sent.version && !first) return;
    this.#sent = remember("game", game);
    this.#update();
  }

  log(type, fields = {}, label = this.describe(type, fields)) {
    // A fresh measurement of the server's time must not put an entry before the one it followed.
    this.#lastAt = Math.max(serverNow(), Math.min(this.#lastAt, serverNow() + 1000));
    const { sheet, version } = this.#sent;
    const period = "period" in this.setup.types[type] ? { period: this.game.period } : {};
    const body = { ...period, ...fields, type, at: this.#lastAt, device: this.#device, sheet, version };
    return this.queue.add({ url: `${this.url}events/`, body, label });
  }

  describe(type, fields) {
    if ("new_type" in fields) return `Corrected to: ${this.describe(fields.new_type, fields.new_fields)}`;
    return describe({ type, fields }, { ...this.setup, names: this.game.names });
  }

  // The game as it would stand after that entry.
  preview(type, fields) {
    const item = { id: "preview", body: { ...fields, type, at: serverNow() } };
    return provisional(this.#sent, [...this.#unsent, item], this.setup);
  }

  // What the dice wrote has an id of the form "kick:place", and only a director may change it.
  mayChange(line) {
    return this.setup.overridesKicks || !line.id.includes(":");
  }

  undo(line) {
    this.log("void", { target: line.id }, `Take back “${line.text}”`);
  }

  sign(body, label) {
    this.queue.add({ url: `${this.url}signatures/`, body, label });
  }

  get #key() {
    return `${this.setup.game.id} ${this.setup.game.sheet}`;
  }

  get #unsent() {
    if (this.#sent.closed) return [];
    return this.queue.waiting.filter(({ body }) => body.sheet === this.#sent.sheet);
  }

  #update() {
    this.game = provisional(this.#sent, this.#unsent, this.setup);
    for (const listener of this.#listeners) listener(this.game);
  }
}

export async function openSheet(setup, onLink) {
  const { id } = setup.game;
  keepTime(setup.now, `/api/v1/matches/${id}/time/`);
  const accepts = new RegExp(`^/api/v1/matches/${id}/(events|signatures)/$`);
  const sheet = new Sheet(setup, await openQueue({ name: `sheet:${id}`, author: setup.author, accepts }));
  follow(`${sheet.url}live/`, (game, first) => sheet.hear(game, first), onLink);
  return sheet;
}
