// Reading a team's own signals in the gestures that go by.

export const LONGEST_SIGNAL = 3;

/** The book's signals, with any that the table has lent. */
export const signalsOf = (book) => [book?.stand_in, ...(book?.signals ?? [])].filter(Boolean);

/** The longest pause within one signal: two seconds, or more where gestures are slower. */
export const longestGap = ({ gesture_ms }) => 2 * gesture_ms;

export class SignalReader {
  #runs = new Map();

  constructor(table) {
    this.table = table;
  }

  /** Notes a gesture, and gives the signal that it completes, if any. */
  read({ seat, name }) {
    const now = performance.now();
    const before = this.#runs.get(seat);
    const earlier = before && now - before.at <= longestGap(this.table.config) ? before.names : [];
    const names = [...earlier, name].slice(-LONGEST_SIGNAL);
    this.#runs.set(seat, { names, at: now });
    const isMade = ({ gestures }) => `${names.slice(-gestures.length)}` === `${gestures}`;
    return signalsOf(this.table.book).find(isMade);
  }
}
