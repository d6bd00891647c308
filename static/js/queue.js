// Work that must reach the server exactly once, kept in IndexedDB until it has.
//
//   const queue = await openQueue({ name: `sheet:${match}`, author: { id, name }, accepts: /\/events\/$/ });
//   queue.onChange(draw);                   // After anything changes.
//   queue.onSent((item, reply) => {});      // The server has the item. Called before it leaves `items`.
//   queue.add({ url, body, label });        // Returns the item at once, with a new UUID as `id` and `body.id`.
//   showQueue(queue, element);              // From queue-status.js: the status, refusals, save and load.
//
// queue.items      What is on this device only, oldest first: { id, url, body, label, author, refusal }.
// queue.waiting    Those still to be sent.
// queue.refused    Those that the server turned down. They stay until retry(id) or discard(id).
// queue.trouble    "" while all is well, "offline", or "sign-in" when the author must sign in again.
// queue.durable    False if the browser would not store the items, so that a reload would lose them.
// queue.author     Who adds the next item. It may be changed, or null. `id` is an account's or a person's.
//
// Each author's items are posted in order, with the session cookie and the CSRF token, so the address must
// count a repeated `id` once. The server checks the Boardtime-Author header against whoever is signed in,
// so an item waits for its own author and is never sent as someone else. An author may instead carry a
// bearer `token`, with which their items still go after the next person takes over.
//
// Tabs of one browser tell each other what they add, so that nobody enters it twice. Each tab sends it.
//
// toFile() and load(text) carry items to another device or address, without tokens. `accepts` says which
// addresses a file may name. Nothing here needs a secure origin.

const FILE = { format: "boardtime-queue", version: 1 };
const RETRY_MS = 3000;
const TIMEOUT_MS = 15000;

export function uuid() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const hex = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

// A GET, or with a body a POST, that never throws: { ok, status, reply }. Status 0 means no answer.
export async function call(url, body, author) {
  const headers = {
    "Content-Type": "application/json",
    "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "",
  };
  if (author) headers["Boardtime-Author"] = author.id;
  if (author?.token) headers.Authorization = `Bearer ${author.token}`;
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), TIMEOUT_MS);
  try {
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const answer = await fetch(url, { ...post, headers, signal: stop.signal, redirect: "error" });
    // A wifi login page answers 200 too, but not in JSON.
    return { ok: answer.ok, status: answer.status, reply: answer.status === 204 ? {} : await answer.json() };
  } catch {
    return { ok: false, status: 0, reply: { detail: "The server cannot be reached." } };
  } finally {
    clearTimeout(timer);
  }
}

function openDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("boardtime", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("queue", { keyPath: "id" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

class Queue {
  items = [];
  trouble = "";
  durable = true;
  #database;
  #sending = false;
  #changed = [];
  #sent = [];
  #otherTabs;

  constructor(database, { name, author = null, accepts = /./ }) {
    this.#database = database;
    Object.assign(this, { name, author, accepts });
    this.#otherTabs = new BroadcastChannel(`queue:${name}`);
    this.#otherTabs.onmessage = ({ data }) => this.#hearOtherTab(data);
  }

  get waiting() {
    return this.items.filter((item) => !item.refusal);
  }

  get refused() {
    return this.items.filter((item) => item.refusal);
  }

  onChange(listener) {
    this.#changed.push(listener);
  }

  onSent(listener) {
    this.#sent.push(listener);
  }

  add({ url, body, label }) {
    const id = body.id ?? uuid();
    return this.#append({ id, url, body: { ...body, id }, label, author: this.author });
  }

  retry(id) {
    const item = this.items.find((each) => each.id === id);
    if (!item) return;
    this.#keep(Object.assign(item, { refusal: "" }));
    this.#otherTabs.postMessage({ id, item });
  }

  async discard(id) {
    this.#otherTabs.postMessage({ id });
    await this.#remove(id);
  }

  toFile() {
    const items = this.items.map(({ id, url, body, label, author }) => {
      return { id, url, body, label, author: { id: author.id, name: author.name } };
    });
    return JSON.stringify({ ...FILE, queue: this.name, items }, null, 1);
  }

  // Returns how many items were new, or throws an Error whose message is for the user.
  load(text) {
    let file = null;
    try {
      file = JSON.parse(text);
    } catch {}
    if (file?.format !== FILE.format) throw new Error("That is not a file of unsent Boardtime work.");
    if (file.version !== FILE.version) throw new Error("That file is from another version of Boardtime.");
    if (file.queue !== this.name) throw new Error("That file belongs to another game or tournament.");
    const sound = (item) =>
      typeof item?.id === "string" &&
      item.body?.id === item.id &&
      /^[\w-]+$/.test(item.author?.id ?? "") &&
      /^\/api\/v1\/[\w/-]+$/.test(item.url) &&
      this.accepts.test(item.url);
    if (!Array.isArray(file.items) || !file.items.every(sound)) throw new Error("That file is damaged.");
    const fresh = file.items.filter((item) => !this.items.some((held) => held.id === item.id));
    for (const { id, url, body, label, author } of fresh) {
      this.#append({ id, url, body, label, author: { id: author.id, name: author.name } });
    }
    return fresh.length;
  }

  // Sends whatever can be sent. It runs by itself after each change, and every few seconds.
  async flush() {
    if (this.#sending) return;
    this.#sending = true;
    const stuck = new Set();
    let trouble = "";
    try {
      while (trouble !== "offline") {
        const item = this.waiting.find((each) => !stuck.has(each.author.id));
        if (!item) break;
        const present = item.author.id === this.author?.id;
        const outcome = present || item.author.token ? await this.#send(item, present) : "sign-in";
        if (outcome) stuck.add(item.author.id);
        else this.trouble = "";
        trouble = outcome || trouble;
      }
    } finally {
      this.#sending = false;
    }
    if (trouble !== this.trouble) {
      this.trouble = trouble;
      this.#announce();
    }
  }

  async restore() {
    const stored = (await this.#store((store) => store.getAll())) ?? [];
    this.items = stored.filter((item) => item.queue === this.name).sort((a, b) => a.order - b.order);
  }

  async #send(item, present) {
    const { ok, status, reply } = await call(item.url, item.body, present ? this.author : item.author);
    if (status === 401 || reply.detail?.startsWith("CSRF")) return "sign-in";
    if (status === 0 || status === 408 || status === 429 || status >= 500) return "offline";
    if (ok) {
      for (const listener of this.#sent) listener(item, reply);
      await this.#remove(item.id);
    } else {
      const refusal = reply.detail || "The server refused it.";
      this.#keep(
        Object.assign(item, { refusal, wayOut: reply.way_out, field: Object.keys(reply.errors ?? {})[0] }),
      );
    }
    return "";
  }

  #append(fields) {
    // Rises even if the device's clock is set back.
    const order = Math.max(Date.now(), (this.items.at(-1)?.order ?? 0) + 1);
    const item = { ...fields, queue: this.name, order, refusal: "" };
    this.items.push(item);
    this.#keep(item);
    this.#otherTabs.postMessage({ id: item.id, item });
    return item;
  }

  async #remove(id) {
    this.items = this.items.filter((item) => item.id !== id);
    this.#announce();
    await this.#store((store) => store.delete(id));
  }

  // With no item, it has been discarded.
  #hearOtherTab({ id, item }) {
    this.items = this.items.filter((held) => held.id !== id);
    if (item) this.items = [...this.items, item].sort((a, b) => a.order - b.order);
    this.#announce();
  }

  #keep(item) {
    this.#store((store) => store.put(item)).then(() => this.flush());
    this.#announce();
  }

  async #store(act) {
    try {
      return await new Promise((resolve, reject) => {
        const transaction = this.#database.transaction("queue", "readwrite");
        const request = act(transaction.objectStore("queue"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      });
    } catch {
      this.durable = false;
      this.#announce();
    }
  }

  #announce() {
    for (const listener of this.#changed) listener(this);
  }
}

export async function openQueue(options) {
  const queue = new Queue(await openDatabase().catch(() => null), options);
  await queue.restore();
  setInterval(() => queue.flush(), RETRY_MS);
  window.addEventListener("online", () => queue.flush());
  // Once the caller has added its listeners.
  setTimeout(() => queue.flush());
  return queue;
}
