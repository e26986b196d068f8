// What this browser knows of a live table, and how it asks for things. See docs/protocol.md.

import { Cast } from "../board/cast.js";
import { refuse } from "../kit/voice.js";
import { Connection } from "./connection.js";

export class Table {
  /** The latest messages of these types. */
  room = null;
  book = null;
  /** The parts of the latest `state`; `status` is its `table`. */
  status = null;
  view = null;
  you = null;
  /** At a league table, what brings word from its club. */
  usher = null;
  /** The ids of the moves that this page has made. */
  ownMoves = new Set();
  #listeners = new Map();
  #statedAt = 0;
  #isReloading = false;

  /** `connect` gives whatever carries its messages. */
  constructor(config, connect = (listeners) => new Connection(config.socket, listeners)) {
    this.config = config;
    this.cast = new Cast(config);
    this.connection = connect({
      onMessage: (message) => this.#receive(message),
      onStatus: () => this.#emit("change", []),
    });
    this.on("refused", ({ reason }) => refuse(reason));
  }

  get seat() {
    return this.cast.seat;
  }

  get isSeated() {
    return this.seat !== null;
  }

  /** Whether the reader, and not a bot, is playing their seat at this moment. */
  get isPlaying() {
    const { stage, paused_by } = this.status;
    const isLive = stage === "playing" && paused_by === null && this.connection.status === "open";
    return isLive && this.isSeated && !this.isBot(this.seat);
  }

  /** The seats of everyone else who is not a bot. */
  get otherPeople() {
    return this.cast.seats.filter((seat) => seat !== this.seat && !this.isBot(seat));
  }

  /** Whether the reader is the only person with a seat, and nothing hangs on the match. */
  get isAgainstBots() {
    const isBotsOwn = ({ name }, seat) => seat === this.seat || (this.isBot(seat) && !name);
    return this.config.kind !== "hosted" && this.isSeated && this.room.seats.every(isBotsOwn);
  }

  get isReady() {
    return this.status.ready.includes(this.seat);
  }

  isBot(seat) {
    return this.status.bots[seat] !== null;
  }

  /** The seat's clock, if it is running, as it stands now. */
  clockOf(seat) {
    const clock = this.status.clocks.find((running) => running.seat === seat);
    const since = (performance.now() - this.#statedAt) / 1000;
    return clock && { left: clock.left - since, of: clock.of };
  }

  /** Listens for a type of message, or for "change", which is given any news and means "redraw". */
  on(type, listener) {
    this.#listeners.set(type, [...(this.#listeners.get(type) ?? []), listener]);
  }

  tell(type, fields) {
    this.connection.tell({ type, ...fields });
  }

  /** Resolves to the answer. A refusal is shown to the player. */
  ask(type, fields) {
    return this.#request({ type, ...fields }).answer;
  }

  /** Makes a move that answers what is on screen, if need be only `after` the move with that id. */
  move(move, after) {
    const request = this.#request({ type: "move", moment: this.status.moment, move, after });
    this.ownMoves.add(request.id);
    return request;
  }

  #request(message) {
    const request = this.connection.ask(message);
    request.answer.then((answer) => this.#emit(answer.type, answer));
    return request;
  }

  #receive(message) {
    const { type } = message;
    if (this.#isReloading) return;
    // A board is laid out for one seat, and a page that loses its seat must forget its secrets.
    const isUnderWay = this.status && this.status.stage !== "gathering";
    this.#isReloading = type === "room" && isUnderWay && message.seat !== this.seat;
    if (this.#isReloading) return location.reload();
    if (type === "room") {
      this.room = message;
      this.cast.seat = message.seat;
    } else if (type === "state") {
      Object.assign(this, { status: message.table, view: message.view, you: message.you });
      this.#statedAt = performance.now();
    } else if (type === "book") {
      this.book = message;
    }
    if (this.room && this.status) this.#nameSeats();
    if (["room", "state", "book"].includes(type)) this.#emit("change", message.news ?? []);
    this.#emit(type, message);
  }

  #nameSeats() {
    const nameOf = ({ name }, seat) =>
      name || (this.isBot(seat) ? this.config.bot_names[seat] : "");
    this.cast.names = this.room.seats.map(nameOf);
    this.cast.faces = this.room.seats.map(({ face }) => face);
  }

  #emit(type, detail) {
    for (const listener of this.#listeners.get(type) ?? []) listener(detail);
  }
}
