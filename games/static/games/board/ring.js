// The felt, with the seats round it. The reader sits at the bottom, and play goes clockwise.

import { h } from "../kit/dom.js";
import { measure } from "../kit/measure.js";

const WIDE = 1.15; // width over height
const LOW_PX = 450;

function shapeOf({ width, height }) {
  if (width / height < WIDE) return "tall";
  return height < LOW_PX ? "low" : "wide";
}

export class Ring {
  centre = h(".ring-centre");
  #left = h(".ring-left");
  #top = h(".ring-top");
  #right = h(".ring-right");
  #bottom = h(".ring-bottom");
  element = h(".ring", this.#left, this.#top, this.#right, this.#bottom, this.centre);

  /**
   * @param {Element[]} places by seat
   * @param {number} nearest the seat at the bottom
   * @param {(shape: string) => number} flank how many sit down each side of a board of that shape
   */
  constructor(places, nearest, flank) {
    this.others = [...places.slice(nearest + 1), ...places.slice(0, nearest)];
    this.flank = flank;
    this.#bottom.append(places[nearest]);
  }

  /** Keeps `data-shape` on the board up to date: "tall", "wide", or "low" for a phone on its side. */
  fit(board) {
    const arrange = () => {
      const bounds = board.getBoundingClientRect();
      const shape = shapeOf(bounds);
      if (!bounds.height || shape === board.dataset.shape) return;
      board.dataset.shape = shape;
      this.#seat(this.flank(shape));
    };
    measure(board, "board");
    arrange();
    new ResizeObserver(arrange).observe(board);
  }

  #seat(flank) {
    this.element.dataset.flank = flank;
    const end = this.others.length - flank;
    this.#left.replaceChildren(...this.others.slice(0, flank));
    this.#top.replaceChildren(...this.others.slice(flank, end));
    this.#right.replaceChildren(...this.others.slice(end));
  }
}
