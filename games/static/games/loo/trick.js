// The trick, gathered in the middle. Everyone who stands has a place in it, on their own side of
// the table and under their face and name, and the cards are as large as their number allows.

import { Face } from "../board/face.js";
import { boundsOf } from "../board/motion.js";
import { h, setAttributes } from "../kit/dom.js";
import { Label } from "../kit/label.js";
import { range } from "../kit/words.js";

const CARD_SHAPE = 1.4; // height over width
// In ems.
const WIDEST_CARD = 7.2;
const NAME_ROOM = 1.9;
const WIDEST_NAME = 6;
const GAP = 0.5;
const MOST_TILT = 4; // degrees

/** The number of rows that gives `count` cards most room, and how wide they can then be. */
function bestGrid(count, { width, height }, em) {
  const grids = [1, 2, 3].map((rows) => {
    const across = width / Math.ceil(count / rows);
    const fits = [
      Math.max(across - GAP * em, 0.92 * across),
      (height / rows - NAME_ROOM * em) / CARD_SHAPE,
    ];
    const card = Math.min(...fits, WIDEST_CARD * em);
    return { rows, card, pitch: Math.min(across, Math.max(card + 3 * GAP * em, WIDEST_NAME * em)) };
  });
  // A second row has to earn its place, since one is easier to read.
  return grids.reduce((best, grid) => (grid.card > 1.08 * best.card ? grid : best));
}

/** Those furthest up the table take the top row, and each row keeps its order from left to right. */
function inRows(players, rows) {
  const downwards = [...players].sort((one, other) => one.y - other.y);
  const edge = (row) => Math.ceil((row * players.length) / rows);
  return range(rows).map((row) =>
    downwards.slice(edge(row), edge(row + 1)).sort((one, other) => one.x - other.x),
  );
}

export class Trick {
  #standing = [];

  /** `seats` are the board's, and say where each player is. */
  constructor(cast, seats) {
    this.cast = cast;
    this.seats = seats;
    this.slots = cast.seats.map(() => h("span.slot.played"));
    this.faces = cast.seats.map((seat) => new Face(seat));
    this.names = cast.seats.map(() => new Label(".trick-name"));
    this.places = cast.seats.map((seat) => {
      const owner = [this.faces[seat].element, this.names[seat].element];
      return h(".trick-place", this.slots[seat], h(".trick-owner", { "aria-hidden": true }, owner));
    });
    this.element = h(".trick", { role: "group", "aria-label": "The trick" }, this.places);
    new ResizeObserver(() => this.#arrange()).observe(this.element);
  }

  /** Gives a place to these seats, and to no others. */
  seat(standing) {
    for (const seat of this.cast.seats) {
      this.places[seat].hidden = !standing.includes(seat);
      this.names[seat].set(this.cast.nickname(seat));
      this.faces[seat].set(this.cast.face(seat), this.seats[seat].face.isBot);
    }
    if (`${standing}` === `${this.#standing}`) return;
    this.#standing = standing;
    this.#arrange();
  }

  /** `states` become the place's data attributes, for the style sheet. */
  mark(seat, { label, note, ...states }) {
    const attributes = Object.entries(states).map(([state, is]) => [`data-${state}`, is]);
    setAttributes(this.places[seat], Object.fromEntries(attributes));
    setAttributes(this.slots[seat], {
      role: label ? "img" : null,
      "aria-label": label,
      "aria-hidden": label ? null : true,
      "data-note": note,
    });
  }

  #arrange() {
    const room = boundsOf(this.element);
    if (!this.#standing.length || !room.width) return;
    const em = Number.parseFloat(getComputedStyle(this.element).fontSize);
    const { rows, card, pitch } = bestGrid(this.#standing.length, room, em);
    const depth = card * CARD_SHAPE + NAME_ROOM * em;
    const slack = Math.min((room.height - rows * depth) / 2, 1.2 * em);
    this.element.style.setProperty("--card", `${card}px`);
    this.element.style.setProperty("--pitch", `${pitch}px`);
    const players = this.#standing.map((seat) => this.#bearing(seat, room));
    inRows(players, rows).forEach((row, down) => {
      row.forEach(({ seat, x, y }, across) => {
        const { style } = this.places[seat];
        style.left = `${room.width / 2 + (across - row.length / 2) * pitch}px`;
        style.top = `${room.height / 2 + (down - rows / 2) * depth + y * slack}px`;
        style.setProperty("--tilt", `${x * MOST_TILT}deg`);
      });
    });
  }

  /** Which way a seat lies from the middle, as a vector of length 1. */
  #bearing(seat, room) {
    const place = boundsOf(this.seats[seat].element);
    const x = Math.round(place.x + place.width / 2 - room.x - room.width / 2);
    const y = Math.round(place.y + place.height / 2 - room.y - room.height / 2);
    return { seat, x: x / Math.hypot(x, y), y: y / Math.hypot(x, y) };
  }
}
