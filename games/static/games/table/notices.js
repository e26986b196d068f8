// Things that need attention, in a strip under the bar: a lost connection, a pause, someone away.

import { button, h, link, redraw } from "../kit/dom.js";
import { iconButton } from "../kit/icons.js";
import { listed } from "../kit/words.js";
import { mayReplace, seatBot } from "./bots.js";

function connection(table) {
  const { back_label, back_url } = table.config;
  const reopen = () => table.connection.open();
  const leave = link(back_label, back_url, ".brass");
  return {
    lost: ["The connection is lost. Reconnecting…"],
    replaced: [
      "Your seat is open in another tab or on another device.",
      button("Play here", reopen, ".brass"),
    ],
    crowded: [
      "You have too many tables open. Close some of them.",
      button("Try again", reopen, ".brass"),
    ],
    barred: ["This table has been cleared away, or is closed to you.", leave],
    unreadable: [
      "This match’s record is damaged, or needs a later version of Clubnight. " +
        "Nothing has been deleted. Tell whoever runs this site.",
      leave,
    ],
  }[table.connection.status];
}

function pause(table) {
  const { status, cast, isSeated, room } = table;
  if (status.paused_by === null) return null;
  const resume =
    (isSeated || room.steward) && button("Resume", () => table.ask("resume"), ".brass");
  return [`${cast.who(status.paused_by)} paused the match.`, resume];
}

function standIn(table) {
  if (!table.isSeated || !table.isBot(table.seat)) return null;
  const back = () => table.ask("back", { seat: table.seat });
  return ["A bot is playing for you.", button("Take my seat back", back, ".brass")];
}

function stopVote(table, game) {
  const { status, cast, isSeated, seat } = table;
  if (!status.stop_votes.length || !isSeated) return null;
  const isAgreed = [seat, ...table.otherPeople].every((each) => status.stop_votes.includes(each));
  if (isAgreed) return [`The match will stop after this ${game.HAND}.`];
  if (status.stop_votes.includes(seat)) return ["The match will stop early if everyone agrees."];
  const askers = listed(status.stop_votes.map((voter) => cast.name(voter)));
  const agree = () => table.ask("stop", { agree: true });
  return [`${askers} would like to stop early.`, button("Agree", agree, ".brass")];
}

/** In the huddle the book itself asks. Afterwards, a teammate who comes late is let in here. */
function bookRequest(table) {
  const { book, status } = table;
  if (!book || status.stage === "huddle") return null;
  if (book.access === "waiting" && book.readers.length) {
    return [`To see your team’s signals, tell a teammate your code: ${book.code}.`];
  }
  const [request] = book.requests ?? [];
  if (!request) return null;
  const approve = () => table.ask("book", { action: "approve", request: request.id });
  const welcome = button("Let in", approve, ".brass", { value: request.id });
  return [`${request.name} (code ${request.code}) asks to read your signals.`, welcome];
}

function absence(table) {
  const seat = table.cast.seats.find((other) => mayReplace(table, other));
  if (seat === undefined || table.status.stage === "gathering") return null;
  const replace = button("Put a bot in", () => seatBot(table, seat), ".brass", { value: seat });
  const trouble = table.room.seats[seat].present ? "ran out of time" : "is away";
  return [`${table.cast.name(seat)} ${trouble}.`, replace];
}

const URGENT = [connection, pause, standIn];
const DISMISSIBLE = [stopVote, absence, bookRequest];

export class Notices {
  element = h(".notices", { role: "status" });
  #dismissed = [];

  constructor(table, game) {
    this.table = table;
    this.game = game;
  }

  /** Only the most pressing is shown, to leave the board its room. */
  draw() {
    const { table } = this;
    const isLive = table.room && table.status && table.status.stage !== "over";
    const due = (checks) => checks.map((check) => check(table, this.game)).filter(Boolean);
    const [urgent] = due(isLive ? URGENT : [connection]);
    const others = due(isLive ? DISMISSIBLE : []);
    this.#dismissed = this.#dismissed.filter((gone) => others.some(([text]) => text === gone));
    const [text, action] = urgent ?? others.find(([next]) => !this.#dismissed.includes(next)) ?? [];
    const dismiss = !urgent && iconButton("close", "Dismiss", () => this.#dismiss(text));
    redraw(this.element, text && h(".strip", h("p", text), action, dismiss));
    // Pushing the board down in mid-race would put the wrong card under someone's finger.
    const isBrief = !urgent || table.connection.status === "lost";
    this.element.classList.toggle("floating", isBrief && table.status?.stage === "playing");
  }

  #dismiss(text) {
    this.#dismissed.push(text);
    this.draw();
  }
}
