// Loo's chips, and the letters that a Loser team collects.

import { lettering } from "./lettering.js";
import { pip } from "./suits.js";
import { BRASS, CLARET, dot, edge, group, picture, placed, WHITE } from "./svg.js";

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
