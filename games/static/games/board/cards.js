// Cards in slots. Slots stay put, so they keep focus and are easy to aim at; cards move between them.

import { cardBack, cardFace, cardName } from "../art/cards.js";
import { h } from "../kit/dom.js";
import { listed } from "../kit/words.js";
import { arrive, boundsOf, depart } from "./motion.js";

const DEALING_GAP_MS = 45;

const drawCard = (code, rules) => h("span.card", { "data-card": code }, cardFace(code, rules));

export const faceDown = () => h("span.card", cardBack());

export const cardIn = (slot) => slot.firstElementChild?.dataset.card ?? null;

export const namesOf = (codes, rules) => listed(codes.map((code) => cardName(code, rules)));

/** Cards that are only to be looked at. Any that are not among `picked` are dimmed. */
export function cardRow(codes, rules, picked = codes) {
  const cards = codes.map((code) => drawCard(code, rules));
  for (const card of cards) card.classList.toggle("dim", !picked.includes(card.dataset.card));
  return h(".card-row", { role: "img", "aria-label": namesOf(codes, rules) || "No cards" }, cards);
}

/** The face-up cards of a board. Given where they now lie, it animates the difference. */
export class Layout {
  /** @type {Map<string, {card: Element, slot: Element}>} */
  #lying = new Map();

  /**
   * @param {[Element, ?string][]} placings each slot, and the card that belongs in it
   * @param {object} how `rules` for the artwork; `from(code)` and `to(code)` give the element that
   *   a new card comes from and that a vanished one goes to, or nothing for no movement
   */
  lay(placings, { rules, from, to }) {
    const before = new Map();
    for (const [code, { card, slot }] of this.#lying) {
      before.set(code, { card, slot, cardBounds: boundsOf(card), slotBounds: boundsOf(slot) });
    }
    this.#lying = new Map();
    for (const [slot, code] of placings) {
      const card = code && (before.get(code)?.card ?? drawCard(code, rules));
      if (card) this.#lying.set(code, { card, slot });
      if (!card) slot.replaceChildren();
      else if (slot.firstChild !== card) slot.replaceChildren(card);
    }
    this.#moveIn(before, from);
    for (const [code, { card, cardBounds }] of before) {
      const goal = !this.#lying.has(code) && to(code);
      if (goal) depart(card.cloneNode(true), cardBounds, boundsOf(goal));
    }
  }

  /** For a fresh shuffle, after which a card that turns up again has not moved there. */
  forget() {
    this.#lying.clear();
  }

  #moveIn(before, from) {
    let dealt = 0;
    for (const [code, { card, slot }] of this.#lying) {
      const was = before.get(code);
      const origin = !was && from(code);
      if (origin) arrive(card, boundsOf(origin), DEALING_GAP_MS * dealt++);
      else if (was && (was.slot !== slot || was.slotBounds.x !== boundsOf(slot).x)) {
        arrive(card, was.cardBounds);
      }
    }
  }
}
