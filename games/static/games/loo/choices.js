// What a player has decided in one deal, perhaps before their turn. It outlasts a reload.

import { recall, remember } from "../kit/memory.js";

export class Choices {
  /** "stand" or "fold", once chosen. */
  declaration = null;
  discards = [];
  /** Whether the discards are to go as soon as the turn comes. */
  isSettled = false;

  constructor(deal) {
    this.deal = deal;
    Object.assign(this, recall("choices", deal));
  }

  change(changes) {
    remember("choices", Object.assign(this, changes), this.deal);
  }

  /** Making the same choice again takes it back. */
  declare(choice) {
    this.change({ declaration: this.declaration === choice ? null : choice, isSettled: false });
  }

  mark(card) {
    const others = this.discards.filter((marked) => marked !== card);
    const discards = this.discards.includes(card) ? others : [...others, card];
    this.change({ discards, isSettled: false });
  }
}
