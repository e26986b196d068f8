// The four suits, drawn rather than typed: phones turn the characters into emoji.

import { area, edge, INK, picture, placed, WHITE } from "./svg.js";

const RED = "#bd2026";

// Each path fills a square 40 wide about the origin.
const SUITS = {
  C: {
    name: "clubs",
    colour: INK,
    path: "M-6.5-3.5a9.5 9.5 0 1 1 13 0A9.5 9.5 0 1 1 2 8q0 8 6 12H-8q6-4 6-12a9.5 9.5 0 1 1-4.5-11.5Z",
  },
  D: { name: "diamonds", colour: RED, path: "M0-21Q7-9 17 0 7 9 0 21-7 9-17 0-7-9 0-21Z" },
  H: {
    name: "hearts",
    colour: RED,
    path: "M0 20C-5 11-19 3-19-8c0-13 16-15 19-2 3-13 19-11 19 2C19 3 5 11 0 20Z",
  },
  S: {
    name: "spades",
    colour: INK,
    path: "M0-21C5-12 18-5 18 5c0 10-12 12-16 4q0 7 5 11H-7q5-4 5-11c-4 8-16 6-16-4 0-10 13-17 18-26Z",
  },
};

/** "hearts" for "H". */
export const suitName = (suit) => SUITS[suit].name;

/** A suit's shape in the current colour, `size` wide and centred on (x, y). */
export const pip = (suit, x, y, size, more) =>
  placed({ x, y, scale: size / 40 }, area(SUITS[suit].path, "currentColor", more));

/** Gives a picture its suit's colour, which the four-colour pack in art.css overrides. */
export function inSuitColour(suit, svg) {
  svg.classList.add(`art-suit-${SUITS[suit].name}`);
  svg.setAttribute("color", SUITS[suit].colour);
  return svg;
}

/** A suit ("C", "D", "H" or "S") 1em square, with a pale rim so that it shows on baize too. */
export function suitSymbol(suit) {
  const rim = { ...edge(6, WHITE), "paint-order": "stroke" };
  return inSuitColour(suit, picture("art-suit", "-24 -24 48 48", pip(suit, 0, 0, 40, rim)));
}
