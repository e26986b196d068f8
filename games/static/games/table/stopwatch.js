// Times the player's reactions, so that a race does not turn on the network's jitter.

export class Stopwatch {
  /** The change that began the present turn or laying, and each that has since moved a card. */
  #moment = null;
  #cards = new Map();

  note({ seq, table, news }) {
    const change = { seq, at: performance.now() };
    if ("moment" in table) {
      this.#moment = change;
      this.#cards.clear();
    }
    for (const { card } of news) if (card) this.#cards.set(card, change);
  }

  /** Which change the move answers, and how many milliseconds ago that came. */
  read(move) {
    const change = this.#cards.get(move.card) ?? this.#moment;
    return change && { seen: change.seq, waited: Math.round(performance.now() - change.at) };
  }
}
