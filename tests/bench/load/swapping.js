// The game that the rival servers run: Loser's swapping, for four seats with hidden hands.

export const SEATS = 4;

export function deal() {
  const deck = Array.from(
    { length: 60 },
    (_, n) => `${(n % 12) + 1}${"abcde"[Math.floor(n / 12)]}`,
  );
  const hands = Array.from({ length: SEATS }, () => deck.splice(0, 5));
  return { hands, middle: deck.splice(0, 4), deck, taken: hands.map(() => null), moves: 0 };
}

export function take(state, seat, card) {
  const place = state.middle.indexOf(card);
  if (place < 0 || state.taken[seat]) return false;
  state.middle[place] = null;
  state.hands[seat].push(card);
  state.taken[seat] = card;
  state.moves += 1;
  return true;
}

export function discard(state, seat, card) {
  const place = state.hands[seat].indexOf(card);
  if (place < 0 || !state.taken[seat] || card === state.taken[seat]) return false;
  state.hands[seat].splice(place, 1);
  state.middle[state.middle.indexOf(null)] = card;
  state.taken[seat] = null;
  state.moves += 1;
  return true;
}

export function viewOf({ hands, middle, deck, taken, moves }, seat) {
  const seats = hands.map((hand, other) => ({ cards: hand.length, taken: taken[other] }));
  return { moves, middle, deck: deck.length, seats, hand: hands[seat] };
}

/** The client's side, for either rival. `send(seat, name, card)` makes a move. */
export class SwappingTable {
  views = Array(SEATS).fill(null);
  #wake = () => {};

  constructor(send) {
    this.send = send;
  }

  see(seat, view) {
    this.views[seat] = view;
    this.#wake();
  }

  async until(condition) {
    while (!condition()) await new Promise((resolve) => (this.#wake = resolve));
  }

  async move() {
    const { moves, middle } = this.views[0];
    const seat = Math.floor(moves / 2) % SEATS;
    const began = performance.now();
    if (moves % 2) this.send(seat, "discard", this.views[seat].hand[0]);
    else this.send(seat, "take", middle[0]);
    await this.until(() => this.views.every((view) => view.moves > moves));
    return performance.now() - began;
  }
}
