// Who is at the table, and what to call them.

import { listed, range } from "../kit/words.js";

const TITLED = /^(the|mr|mrs|ms|miss|dr|rev)\.? /i;

const firstName = (name) => (TITLED.test(name) ? name : name.split(" ")[0]);

/** "Ann B." of "Ann Mary Baker", and "Ann (2)" of "Ann Baker (2)". */
const withInitial = (name) => name.replace(/ .* /, " ").replace(/ (\p{L})[\p{L}'’-]+$/u, " $1.");

export class Cast {
  /** The reader's seat, or null for a watcher. */
  seat = null;
  names = [];
  faces = [];

  constructor({ size, teams, team_names }) {
    this.size = size;
    this.teams = teams;
    this.teamNames = team_names;
  }

  get seats() {
    return range(this.size);
  }

  /** The reader's side, or null. */
  get side() {
    return this.seat === null ? null : this.sideOf(this.seat);
  }

  sideOf(seat) {
    return this.teams ? seat % this.teams : seat;
  }

  seatsOf(side) {
    return this.seats.filter((seat) => this.sideOf(seat) === side);
  }

  isPartner(seat) {
    return seat !== this.seat && this.sideOf(seat) === this.side;
  }

  name(seat) {
    return this.names[seat] || `Seat ${seat + 1}`;
  }

  /** Its player's face. A bot, like its name, goes with the seat. */
  face(seat) {
    return this.faces[seat] || seat;
  }

  /** The name, or "You": for sentences in the past tense, whose verb suits both. */
  who(seat) {
    return seat === this.seat ? "You" : this.name(seat);
  }

  /** The same, within a sentence. */
  whom(seat) {
    return seat === this.seat ? "you" : this.name(seat);
  }

  /** What fits under a face: the first name, with an initial or all the rest if another shares it. */
  nickname(seat) {
    const isOwn = (shorten) =>
      this.seats.every(
        (other) => other === seat || shorten(this.name(other)) !== shorten(this.name(seat)),
      );
    const shorten = seat !== this.seat && [firstName, withInitial].find(isOwn);
    return shorten ? shorten(this.name(seat)) : this.who(seat);
  }

  /** A team's own name, or else its number. */
  teamName(side) {
    return this.teamNames[side] || `Team ${side + 1}`;
  }

  sideName(side) {
    return this.teamNames[side] || listed(this.seatsOf(side).map((seat) => this.name(seat)));
  }

  /** Puts names, or "you", into one of the engine's sentences, where "{2}" stands for seat 2. */
  fill(sentence) {
    return sentence.replace(/\{(\d+)\}/g, (_, seat, at) => {
      const isOpening = /(^|[.!] )$/.test(sentence.slice(0, at));
      return isOpening ? this.who(Number(seat)) : this.whom(Number(seat));
    });
  }
}
