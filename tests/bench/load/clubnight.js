// Plays real Loo and Loser over signed-in sockets. Loser players swap cards without end.

import WebSocket from "ws";

let ids = 0;

export async function openTable(url, { id, cookies }) {
  const table = new Table(url, id, cookies);
  await table.until(() => table.states.every(Boolean));
  return table;
}

function nextMove({ view, you }, seatToSwap) {
  if (you.action === "declare") return { do: "stand" };
  if (you.action === "exchange") return { do: "exchange", cards: you.hand.slice(-1) };
  if (you.action === "play") return { do: "play", card: you.legal[0] };
  if (you.can_discard?.length) return { do: "discard", card: you.can_discard[0] };
  if (you.can_take && (view.phase === "draft" || you.seat === seatToSwap)) {
    return { do: "take", card: view.middle.find(Boolean) };
  }
  return null;
}

class Table {
  #wake = () => {};
  #answers = new Map();
  #moves = 0;

  constructor(url, id, cookies) {
    this.states = cookies.map(() => null);
    this.sockets = cookies.map((cookie, seat) => {
      const address = `${url.replace("http", "ws")}/tables/${id}/socket/`;
      const socket = new WebSocket(address, { origin: url, headers: { cookie } });
      socket.on("message", (text) => this.#receive(seat, JSON.parse(text)));
      socket.on("close", (code) => {
        if (!this.done) throw new Error(`The server closed a socket, with code ${code}`);
      });
      return socket;
    });
  }

  /** Gets past the gathering and the draft, whose waits would otherwise be measured. */
  async start() {
    const early = ({ view }) => ["waiting", "draft"].includes(view.phase);
    while (early(this.states[0])) await this.move();
  }

  async finish() {
    while (!this.states[0].table.ending) await this.move();
    this.done = true;
    for (const socket of this.sockets) socket.close();
  }

  /** @returns the milliseconds that an accepted move took, or null if there was none */
  async move() {
    const { seq } = this.states[0];
    const table = { ...this.states[0].table };
    if (table.stage !== "playing") {
      const seats = [...this.sockets.keys()];
      await Promise.all(
        seats.map((seat) => this.#send(seat, { type: "ready", stage: table.stage })),
      );
      await this.until(() =>
        this.states.every(
          (state) => state.table.stage !== table.stage || state.table.moment !== table.moment,
        ),
      );
      return null;
    }
    const seatToSwap = Math.floor(this.#moves / 2) % this.sockets.length;
    const seat = this.states.findIndex((state) => nextMove(state, seatToSwap));
    if (seat < 0) {
      await this.until(() => this.states.every((state) => state.seq > seq));
      return null;
    }
    const move = nextMove(this.states[seat], seatToSwap);
    const began = performance.now();
    const id = this.#send(seat, { type: "move", moment: table.moment, move });
    await this.until(() => this.#answers.has(id));
    const answer = this.#answers.get(id);
    this.#answers.clear();
    await this.until(() => this.states.every((state) => state.seq >= answer.seq));
    this.#moves += 1;
    return answer.type === "done" ? performance.now() - began : null;
  }

  async until(condition) {
    while (!condition()) await new Promise((resolve) => (this.#wake = resolve));
  }

  #send(seat, message) {
    const id = String(++ids);
    this.sockets[seat].send(JSON.stringify({ ...message, id }));
    return id;
  }

  #receive(seat, message) {
    if (message.type === "ping") {
      this.sockets[seat].send(JSON.stringify({ type: "pong", n: message.n }));
      return;
    }
    if (message.type === "state") this.states[seat] = message;
    else if (message.type === "change") this.#apply(this.states[seat], message);
    else if (message.id) this.#answers.set(message.id, message);
    this.#wake();
  }

  #apply(state, change) {
    state.seq = change.seq;
    for (const part of ["table", "view", "you"]) Object.assign(state[part], change[part]);
    for (const id of change.done) this.#answers.set(id, { type: "done", seq: change.seq });
  }
}
