// The vote to stop early, in words that say when the match would end.

/** "now" between hands. A hand that has been dealt is always played out, even after a pause. */
const stopTime = (table, game) =>
  table.status.stage === "playing" ? `after this ${game.HAND}` : "now";

/** Letters so far decide nothing, so teams must know what they are agreeing to. */
export const stopTerms = (table, game) =>
  stopTime(table, game) + (table.cast.teams ? " with no winner" : "");

/** The people whose vote is still needed. The missing are not, while the rest could play on. */
export function undecided({ cast, status, room }) {
  const isExcused = (seat) => status.bots[seat] || (room.seats[seat].missing && !room.shortfall);
  return cast.seats.filter((seat) => !status.stop_votes.includes(seat) && !isExcused(seat));
}

/** A sentence, once a stop has been agreed. */
export function agreedStop(table, game) {
  const isAgreed = table.status.stop_votes.length > 0 && !undecided(table).length;
  return isAgreed ? `The match will stop ${stopTerms(table, game)}.` : null;
}
