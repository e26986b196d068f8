// The cards of both games. Link art.css, and size a card by giving it, or its holder, a width.
// Pictures are hidden from screen readers, so label whatever holds one with `cardName`.

import { looCard, pamCard } from "./loo-cards.js";
import { bonusCard, plainCard, wildCard } from "./loser-cards.js";
import { inSuitColour, pip, suitName } from "./suits.js";
import {
  area,
  box,
  CLARET,
  dot,
  edge,
  GOLD,
  group,
  picture,
  placed,
  starPath,
  WHITE,
} from "./svg.js";

export { chip, letterChips } from "./chips.js";
export { suitName, suitSymbol } from "./suits.js";

const RANKS = {
  2: "two",
  3: "three",
  4: "four",
  5: "five",
  6: "six",
  7: "seven",
  8: "eight",
  9: "nine",
  T: "ten",
  J: "jack",
  Q: "queen",
  K: "king",
  A: "ace",
};

function readCard(code, pam) {
  const [, rank, suit] = /^([2-9TJQKA])([CDHS])$/.exec(code) ?? [];
  if (rank) return { kind: code === pam ? "pam" : "loo", rank, suit };
  const [, number, copy] = /^([1-9]|1[0-2])([a-e])$/.exec(code) ?? [];
  if (number) return { kind: copy === "a" ? "bonus" : "plain", number: Number(number) };
  if (["1-4", "5-8", "9-12"].includes(code)) return { kind: "wild", number: Number(code[0]) };
  throw new RangeError(`There is no card “${code}”.`);
}

function readWithRules(code, { pam = "JS", bonusNumbers } = {}) {
  const card = readCard(code, pam);
  const demoted = card.kind === "bonus" && bonusNumbers && !bonusNumbers.includes(card.number);
  return demoted ? { ...card, kind: "plain" } : card;
}

function printed(...shapes) {
  const blank = box(0.5, 0.5, 99, 139, 8, WHITE, edge(1, "#b3a98f"));
  return picture("art-card", "0 0 100 140", blank, ...shapes);
}

const FACES = {
  loo: ({ rank, suit }) => inSuitColour(suit, printed(looCard(rank, suit))),
  pam: ({ suit }) => inSuitColour(suit, printed(pamCard(suit))),
  plain: ({ number }) => printed(plainCard(number)),
  bonus: ({ number }) => printed(bonusCard(number)),
  wild: ({ number }) => printed(wildCard(number)),
};

const NAMES = {
  loo: ({ rank, suit }) => `${RANKS[rank]} of ${suitName(suit)}`,
  pam: () => "Pam",
  plain: ({ number }) => `${number}`,
  bonus: ({ number }) => `Bonus ${number}`,
  wild: ({ number }) => `wild ${number} to ${number + 3}`,
};

/**
 * A new 5:7 SVG of a Loo card ("AS", "TD") or a Loser card ("7a", "7b", "5-8").
 * `rules` may give `pam` ("JS" or "JC") and `bonusNumbers` (the rule `bonus_numbers`; all twelve
 * if left out). The class `four-colour` on an ancestor makes diamonds blue and clubs green.
 */
export function cardFace(code, rules) {
  const card = readWithRules(code, rules);
  return FACES[card.kind](card);
}

/** "ten of diamonds", "Pam", "7", "Bonus 7" or "wild 1 to 4". Takes the same `rules`. */
export function cardName(code, rules) {
  const card = readWithRules(code, rules);
  return NAMES[card.kind](card);
}

/** A new SVG of a card lying face down. */
export function cardBack() {
  let lattice = "";
  for (let row = 0; row < 9; row++) {
    for (let column = 0; column < 6; column++) {
      lattice += `M${18.75 + column * 12.5} ${13 + row * 12.7}l5 6.2-5 6.2-5-6.2Z`;
    }
  }
  const pips = [..."SHCD"].map((suit, quarter) =>
    placed({ turn: quarter * 90 }, pip(suit, 0, -10.5, 12)),
  );
  return printed(
    box(5, 5, 90, 130, 5, CLARET),
    area(lattice, "#7d181d"),
    box(9.5, 9.5, 81, 121, 3, "none", edge(1.2, GOLD)),
    placed(
      { x: 50, y: 70 },
      area(starPath(16, 30, 24), GOLD),
      dot(0, 0, 21, "#7d181d"),
      group({ color: GOLD }, pips),
    ),
  );
}
