// Loo's pack. Rank and suit keep to the left two-fifths, which is all that a fanned hand shows.

import { court, pamPortrait } from "./courts.js";
import { lettering } from "./lettering.js";
import { pip } from "./suits.js";
import { area, BRASS, box, dot, edge, GOLD, line, placed, starPath, WHITE } from "./svg.js";

function index(rank, suit) {
  const size = { y: 7, height: 44, colour: "currentColor" };
  const word =
    rank === "T"
      ? lettering("10", { ...size, x: 24, widest: 40, weight: 6 })
      : lettering(rank, { ...size, x: 22, widest: 31 });
  return [word, pip(suit, 22, 71, 30)];
}

function boldPip(suit) {
  return [
    line("M52 8h35q5 0 5 5v52M8 96v31q0 5 5 5h24", BRASS, 1),
    pip(suit, 66, 103, 54),
    pip(suit, 66, 102.5, 43, { fill: "none", opacity: 0.45, ...edge(0.8, WHITE) }),
  ];
}

function ace(suit) {
  return [
    line("M52 8h35q5 0 5 5v52M8 96v31q0 5 5 5h24", BRASS, 1),
    placed({ x: 64, y: 103 }, area(starPath(24, 32, 27), BRASS)),
    dot(64, 103, 25.5, WHITE),
    pip(suit, 64, 103, 36),
  ];
}

/** What is printed on an ordinary card. */
export function looCard(rank, suit) {
  if ("JQK".includes(rank)) return [court(rank, suit), ...index(rank, suit)];
  return [...(rank === "A" ? ace(suit) : boldPip(suit)), ...index(rank, suit)];
}

/** Pam is the pack's one dark card, and has a name for an index, since he follows no suit. */
export function pamCard(suit) {
  return [
    box(2, 2, 96, 136, 7, "#24143a", edge(3, GOLD)),
    pamPortrait(suit),
    ...[..."PAM"].map((letter, row) =>
      lettering(letter, {
        x: 20,
        y: 10 + row * 36,
        height: 31,
        widest: 24,
        colour: GOLD,
        weight: 7,
      }),
    ),
    placed({ x: 20, y: 125 }, area(starPath(5, 8, 3.5), GOLD)),
  ];
}
