// The table's socket: it answers pings, reconnects by itself, and resends unanswered moves.
// It applies each `change` to the last `state`, so that the rest of the client sees whole states.

import { Stopwatch } from "./stopwatch.js";

const FINAL_CLOSES = { 4001: "replaced", 4003: "barred", 4022: "unreadable", 4029: "crowded" };
const ANSWERS = ["done", "refused", "dropped"];
const RETRY_MS = [200, 500, 1000];
// Pings come every two seconds, so a socket as quiet as this is dead, whatever it claims.
const SILENCE_MS = 6500;

const OFFLINE = { type: "refused", reason: "You are not connected. Wait a moment." };

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Connection {
  /** "connecting", "open", "lost" (and trying again), or one of FINAL_CLOSES. */
  status = "connecting";
  #socket = null;
  #unanswered = new Map();
  #failures = 0;
  #retry;
  #heardAt = 0;
  #state = null;
  #stopwatch = new Stopwatch();

  constructor(path, { onMessage, onStatus }) {
    this.url = new URL(path, location.href.replace(/^http/, "ws"));
    this.onMessage = onMessage;
    this.onStatus = onStatus;
    setInterval(() => this.#checkPulse(), 1000);
    for (const waking of ["online", "pageshow", "visibilitychange"]) {
      addEventListener(waking, () => (this.status === "lost" ? this.open() : this.#checkPulse()));
    }
  }

  get hasGivenUp() {
    return Object.values(FINAL_CLOSES).includes(this.status);
  }

  open() {
    this.#hangUp();
    this.#stopwatch = new Stopwatch();
    this.#heardAt = Date.now();
    this.#socket = new WebSocket(this.url);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = ({ code }) => this.#lose(FINAL_CLOSES[code] ?? "lost");
  }

  /** Sends something that needs no answer, and is worthless if late. */
  tell(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @returns {{id: string, answer: Promise<object>}} the answer is `done`, `refused` or `dropped` */
  ask(request) {
    const timing = request.move && this.#stopwatch.read(request.move);
    const message = { ...request, ...timing, id: newId() };
    const answer = new Promise((resolve) => {
      if (this.status !== "open") return resolve(OFFLINE);
      this.#unanswered.set(message.id, { message, resolve });
      this.tell(message);
    });
    return { id: message.id, answer };
  }

  #receive(message) {
    this.#heardAt = Date.now();
    if (message.type === "ping") return this.tell({ type: "pong", n: message.n });
    if (ANSWERS.includes(message.type) && message.id) return this.#settle(message.id, message);
    if (message.type === "change") return this.#apply(message);
    if (message.type === "state") {
      this.#state = message;
      if (this.status !== "open") this.#resume();
    }
    this.onMessage(message);
  }

  #apply({ seq, table, view, you, news, done }) {
    const before = this.#state;
    this.#stopwatch.note({ seq, table, news });
    this.#state = {
      ...before,
      seq,
      news,
      table: { ...before.table, ...table },
      view: { ...before.view, ...view },
      you: you && { ...before.you, ...you },
    };
    this.onMessage(this.#state);
    for (const id of done) this.#settle(id, { type: "done", seq, id });
  }

  #settle(id, answer) {
    this.#unanswered.get(id)?.resolve(answer);
    this.#unanswered.delete(id);
  }

  #resume() {
    this.status = "open";
    this.#failures = 0;
    for (const { message } of this.#unanswered.values()) this.tell(message);
  }

  #checkPulse() {
    if (this.#socket && Date.now() - this.#heardAt > SILENCE_MS) this.#lose("lost");
  }

  #lose(status) {
    this.#hangUp();
    this.status = status;
    // Only a move is safe to send twice, and not after another tab has played the seat.
    for (const [id, { message }] of this.#unanswered) {
      if (message.type !== "move" || status !== "lost") this.#settle(id, OFFLINE);
    }
    if (status === "lost") {
      const wait = RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1);
      // Scattered, so that a restarted server does not get every phone at once.
      this.#retry = setTimeout(() => this.open(), wait * (0.5 + Math.random()));
    }
    this.onStatus();
  }

  #hangUp() {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
