// Loo's chips, and the letters that a Loser team collects.

import { lettering } from "./lettering.js";
import { pip } from "./suits.js";
import {
  area,
  BRASS,
  CLARET,
  dot,
  edge,
  group,
  line,
  oval,
  picture,
  placed,
  WHITE,
} from "./svg.js";

const disc = (colour) => [
  dot(0, 0, 19, colour, edge(1.2, WHITE)),
  dot(0, 0, 16.8, "none", {
    ...edge(3.6, WHITE),
    pathLength: 24,
    "stroke-dasharray": "1 2",
    "stroke-linecap": "butt",
  }),
];

/** One chip, 1em square: brass, unless given another CSS colour. */
export function chip(colour = BRASS) {
  const centre = [
    dot(0, 0, 11.5, "none", edge(1.2, WHITE)),
    group({ color: WHITE }, pip("S", 0, 0, 13)),
  ];
  return picture("art-chip", "-20 -20 40 40", disc(colour), centre);
}

export const STACK_COLOURS = [CLARET, "#1f5aa6", BRASS, "#6f3d9c", "#2b2a28"];

// Where the five stacks stand, the back row first.
const STACK_PLACES = [
  [-21, 0],
  [21, 0],
  [-42, 20],
  [42, 20],
  [0, 24],
];
const CHIP_DEPTH = 6;
const TALLEST_STACK = 8;

const rim = `M-20 0v${CHIP_DEPTH}a20 10 0 0 0 40 0V0Z`;

function stack(height, colour) {
  const layer = (level) =>
    placed(
      { y: -CHIP_DEPTH * (level + 1) },
      area(rim, colour, edge(1, "#0009")),
      line(level % 2 ? "M-16 7v4M0 11v4M16 7v4" : "M-9 10v4M9 10v4", WHITE, 4, {
        "stroke-linecap": "butt",
      }),
    );
  const top = placed(
    { y: -CHIP_DEPTH * height },
    oval(0, 0, 20, 10, colour, edge(1, WHITE)),
    oval(0, 0, 17, 8.3, "none", {
      ...edge(3, WHITE),
      pathLength: 24,
      "stroke-dasharray": "1.2 1.8",
      "stroke-linecap": "butt",
    }),
    oval(0, 0, 10, 4.6, "none", edge(1, WHITE)),
  );
  return [Array.from({ length: height }, (_, level) => layer(level)), top];
}

/** A pot of `count` chips, in a stack for each of the five tricks. Past forty it grows no more. */
export function chipStacks(count) {
  const stacks = STACK_PLACES.map(([x, y], place) => {
    const height = Math.min(Math.ceil((count - place) / STACK_PLACES.length), TALLEST_STACK);
    const shadow = oval(0, 1, 22, 11, height > 0 ? "#0004" : "#0001");
    return placed({ x, y }, shadow, height > 0 && stack(height, STACK_COLOURS[place]));
  });
  return picture("art-stacks", "-65 -45 130 82", stacks);
}

/**
 * L-O-S-E-R as one SVG, 1.5em high, named for screen readers. The first `count` letters are
 * chips (class `art-letter-earned`); the rest are faint outlines in the text's colour.
 */
export function letterChips(count) {
  const letters = [..."LOSER"].map((letter, place) => {
    const earned = place < count;
    const base = earned ? disc(CLARET) : dot(0, 0, 18, "none", edge(1.5, "currentColor"));
    const colour = earned ? WHITE : "currentColor";
    const look = earned ? { class: "art-letter-earned" } : { opacity: 0.45 };
    const word = lettering(letter, { x: 0, y: -10.5, height: 21, colour, weight: earned ? 8 : 5 });
    return placed({ x: 20 + place * 42, y: 20 }, group(look, base, word));
  });
  const svg = picture("art-letters", "0 0 208 40", letters);
  svg.removeAttribute("aria-hidden");
  svg.setAttribute("role", "img");
  svg.setAttribute(
    "aria-label",
    count ? `Letters: ${[..."LOSER"].slice(0, count).join(", ")}` : "No letters",
  );
  return svg;
}
