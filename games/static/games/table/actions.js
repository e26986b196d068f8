// What can be done about the match itself: pausing it, handing over a seat, and ending it early.

import { button, link } from "../kit/dom.js";
import { closeSheet, confirmFirst } from "../kit/sheet.js";
import { seatBot } from "./bots.js";
import { stopTerms, undecided } from "./stopping.js";

const closing = (label, act) =>
  button(label, () => {
    closeSheet();
    act();
  });

const drastic = (label, consequence, act) =>
  button(label, () => confirmFirst(label, consequence, act), ".danger");

const pausing = (table) =>
  table.status.paused_by === null
    ? closing("Pause", () => table.ask("pause"))
    : closing("Resume", () => table.ask("resume"));

/** Against bots there is nobody to ask or concede to, so leaving is the one way to end a match. */
const isOwnToEnd = ({ isAgainstBots, room, status }) =>
  isAgainstBots && room.steward && !["gathering", "over"].includes(status.stage);

export function wayOut(table) {
  const { back_label, back_url } = table.config;
  if (!isOwnToEnd(table)) return link(back_label, back_url, ".quiet");
  const leave = async () => {
    if ((await table.ask("abandon")).type === "done") location.assign(back_url);
  };
  return drastic(back_label, "The match ends here. Its replay is kept under Play.", leave);
}

function playerActions(table, game) {
  const { status, cast, seat } = table;
  const asking = (label, type, fields) => closing(label, () => table.ask(type, fields));
  const needsOthers = undecided(table).some((other) => other !== seat);
  const stopping = `${needsOthers ? "Ask to stop" : "Stop"} ${stopTerms(table, game)}`;

  return [
    pausing(table),
    table.isBot(seat)
      ? asking("Take my seat back", "back", { seat })
      : closing("Let a bot play for me", () => seatBot(table, seat)),

    status.stop_votes.includes(seat)
      ? asking("Play on after all", "stop", { agree: false })
      : asking(stopping, "stop", { agree: true }),
    cast.teams && drastic("Concede", "Your team loses the match.", () => table.ask("concede")),
  ];
}

/** Whether every rival side, bots apart, is short of a player. */
function isStranded(table) {
  const { cast, room } = table;
  const rivals = table.otherPeople.filter((seat) => cast.sideOf(seat) !== cast.side);
  const isMissing = (seat) => room.seats[seat].missing;
  const isShort = (seat) => cast.seatsOf(cast.sideOf(seat)).some(isMissing);
  return rivals.length > 0 && rivals.every(isShort);
}

export function matchActions(table, game) {
  const { status, room, isSeated } = table;
  if (status.stage === "over") return [];
  if (isOwnToEnd(table)) return [pausing(table)];
  const isUnderWay = status.stage !== "gathering";
  const abandon = () => table.ask("abandon");
  return [
    isSeated && isUnderWay && playerActions(table, game),
    isUnderWay &&
      (room.steward || (isSeated && isStranded(table))) &&
      drastic(
        "Abandon the match",
        `It ends now, with no winner. An unfinished ${game.HAND} does not count.`,
        abandon,
      ),
  ];
}
