// What Loser shows beside the board: the hands that a call turned over, and the final letters.

import { letterChips } from "../art/cards.js";
import { cardRow } from "../board/cards.js";
import { h } from "../kit/dom.js";
import { capitalised } from "../kit/words.js";
import { cardRules } from "./words.js";

export function showdown(view, cast) {
  const { hands, set, word, right } = view.showdown;
  const hand = ({ seat, cards }) =>
    h("li", h("b", cast.who(seat)), cardRow(cards, cardRules(view), set ? set.cards : cards));
  return [
    h("p.call-verdict", `“${capitalised(word)}!” was ${right ? "right" : "wrong"}`),
    h("ul.hands", hands.map(hand)),
  ];
}

export function finalScores(_view, letters, cast) {
  const line = (count, side) => h("li", h("b", cast.sideName(side)), letterChips(count));
  return h("ul.rows.final-letters", letters.map(line));
}
