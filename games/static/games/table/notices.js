// Things that need attention, in a strip of the bar: a lost connection, a pause, someone away.

import { button, h, link, redraw } from "../kit/dom.js";
import { iconButton } from "../kit/icons.js";
import { listed } from "../kit/words.js";
import { mayReplace, seatBot } from "./bots.js";
import { claimNotice } from "./claims.js";
import { iphoneNotice } from "./iphone.js";
import { isInMeeting } from "./meetings.js";
import { openPlayers } from "./players.js";
import { agreedStop, stopTerms, undecided } from "./stopping.js";

const sentences = (...some) => some.filter(Boolean).join(" ");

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

/** A league match starts, or goes on after a break, only with enough of its people here. */
function quorum(table) {
  const { room, status, cast, isSeated, seat } = table;
  if (!room.shortfall) return null;
  const isStart = status.stage === "gathering";
  const who = cast.teams ? "someone from each team is" : "most of its players are";
  const unless = room.may_allow ? "" : ", or an organiser allows it";
  const text = `This league match ${isStart ? "starts" : "goes on"} when ${who} here${unless}.`;
  if (isSeated && table.isBot(seat)) return [text, takeBack(table)];
  const allow = () => table.ask("allow");
  const label = isStart ? "Allow a start anyway" : "Let it go on anyway";
  return [text, room.may_allow && button(label, allow, ".brass")];
}

const takeBack = (table) =>
  button("Take my seat back", () => table.ask("back", { seat: table.seat }), ".brass");

function pause(table, game) {
  const { status, cast, isSeated, room } = table;
  if (status.paused_by === null) return null;
  const resume =
    (isSeated || room.steward) && button("Resume", () => table.ask("resume"), ".brass");
  const paused = `${cast.who(status.paused_by)} paused the match.`;
  return [sentences(paused, agreedStop(table, game) ?? stopWish(table, game)), resume];
}

function standIn(table, game) {
  if (!table.isSeated || !table.isBot(table.seat)) return null;
  const stop = agreedStop(table, game) ?? stopWish(table, game);
  return [sentences("A bot is playing for you.", stop), takeBack(table)];
}

function stopWish(table, game) {
  const { status, cast, seat } = table;
  if (!status.stop_votes.length) return null;
  const named = (seats) => listed(seats.map((each) => cast.name(each)));
  const when = stopTerms(table, game);
  if (!status.stop_votes.includes(seat)) {
    return `${named(status.stop_votes)} would like to stop ${when}.`;
  }
  const awaited = undecided(table);
  const agree = awaited.length === 1 ? "agrees" : "agree";
  return `The match will stop ${when} if ${named(awaited)} ${agree}.`;
}

function stopQuestion(table, game) {
  if (!table.status.stop_votes.length || !undecided(table).includes(table.seat)) return null;
  const agree = () => table.ask("stop", { agree: true });
  return [stopWish(table, game), button("Agree", agree, ".brass")];
}

function stopNews(table, game) {
  if (!table.status.stop_votes.includes(table.seat)) return null;
  return [agreedStop(table, game) ?? stopWish(table, game)];
}

/** In the huddle the book itself asks. Afterwards, a teammate who comes late is let in here. */
function bookRequest(table) {
  const { book, status } = table;
  if (!book || (status.stage === "huddle" && isInMeeting(table))) return null;
  if (book.access === "waiting" && book.readers.length) {
    return [`To see your team’s signals, tell a teammate your code: ${book.code}.`];
  }
  const [request] = book.requests ?? [];
  if (!request) return null;
  const approve = () => table.ask("book", { action: "approve", request: request.id });
  const welcome = button("Let in", approve, ".brass", { value: request.id });
  const { name, code } = request;
  return [`${name} asks for your signals. Is their code ${code}?`, welcome];
}

function absence(table) {
  const seat = table.cast.seats.find((other) => mayReplace(table, other));
  if (seat === undefined || table.status.stage === "gathering") return null;
  const replace = button("Put a bot in", () => seatBot(table, seat), ".brass", { value: seat });
  const trouble = table.room.seats[seat].present ? "is keeping the table waiting" : "is away";
  return [`${table.cast.name(seat)} ${trouble}.`, replace];
}

const seatClaim = (table) => claimNotice(table, () => openPlayers(table));

const URGENT = [connection, quorum, pause, standIn];
// What can be acted on comes before mere news, which would hide it.
const DISMISSIBLE = [stopQuestion, absence, bookRequest, stopNews, iphoneNotice];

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
    const [claim] = due(isLive ? [seatClaim] : []);
    // A table is often paused for the very person who is asking.
    const isClaimDue = claim && !this.#dismissed.includes(claim[0]);
    const [urgent] = due(isLive && !isClaimDue ? URGENT : [connection]);
    const others = due(isLive ? [seatClaim, ...DISMISSIBLE] : []);
    this.#dismissed = this.#dismissed.filter((gone) => others.some(([text]) => text === gone));
    const [text, action, onDismiss] =
      urgent ?? others.find(([next]) => !this.#dismissed.includes(next)) ?? [];
    const dismiss =
      !urgent && iconButton("close", "Dismiss", onDismiss ?? (() => this.#dismiss(text)));
    redraw(this.element, text && h(".strip", h("p", text), action, dismiss));
  }

  #dismiss(text) {
    this.#dismissed.push(text);
    this.draw();
  }
}
