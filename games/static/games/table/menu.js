// The table's menu: what a player can do about the match, and what they can look up.

import { button, h, link } from "../kit/dom.js";
import { keyList } from "../kit/keys.js";
import { closeSheet, confirmFirst, openSheet } from "../kit/sheet.js";
import { houseRules } from "./gathering.js";
import { mayReplace, openPlayers, seatBot } from "./players.js";
import { openPreferences } from "./preferences.js";

export const openKeys = () => openSheet("Keys", keyList());

/** Opens one of a game's own panels, such as Loo's ledger, and keeps it up to date. */
export const openPanel = (table, { title, draw }) =>
  openSheet(title, () => draw(table.view, table.cast));

const closing = (label, act) =>
  button(label, () => {
    closeSheet();
    act();
  });

const drastic = (label, consequence, act) =>
  button(label, () => confirmFirst(label, consequence, act), ".danger");

function playerActions(table) {
  const { status, cast, seat } = table;
  const asking = (label, type, fields) => closing(label, () => table.ask(type, fields));

  return [
    status.paused_by === null ? asking("Pause", "pause") : asking("Resume", "resume"),
    table.isBot(seat)
      ? asking("Take my seat back", "back", { seat })
      : closing("Let a bot play for me", () => seatBot(table, seat)),

    status.stop_votes.includes(seat)
      ? asking("Play on after all", "stop", { agree: false })
      : asking("Ask to stop early", "stop", { agree: true }),
    cast.teams && drastic("Concede", "Your team loses the match.", () => table.ask("concede")),
  ];
}

/** Whether every rival side, bots apart, is short of a player. */
function isStranded(table) {
  const { cast, room } = table;
  const rivals = cast.seats.filter((seat) => cast.sideOf(seat) !== cast.side && !table.isBot(seat));
  const isMissing = (seat) => mayReplace(table, seat) && !room.seats[seat].present;
  const isShort = (seat) => cast.seatsOf(cast.sideOf(seat)).some(isMissing);
  return rivals.length > 0 && rivals.every(isShort);
}

function matchActions(table) {
  const { status, room, isSeated } = table;
  if (status.stage === "over") return [];
  const isUnderWay = status.stage !== "gathering";
  const abandon = () => table.ask("abandon");
  return [
    isSeated && isUnderWay && playerActions(table),
    isUnderWay &&
      (room.steward || (isSeated && isStranded(table))) &&
      drastic("Abandon the match", "It ends now, with no winner.", abandon),
  ];
}

export function openMenu(table, game) {
  const { config } = table;
  openSheet(config.title, () => [
    h(
      ".menu",
      link(`How to play ${config.game_name}`, config.rules_url, "", { target: "_blank" }),
      button("House rules", () => openSheet("House rules", houseRules(config))),
      game.panels.map((panel) => button(panel.title, () => openPanel(table, panel))),
      button("Players", () => openPlayers(table)),
      button("Settings", () => openPreferences(table, game)),
      button("Keys", openKeys),
    ),
    h(".menu", matchActions(table)),
    link(config.back_label, config.back_url, ".quiet"),
  ]);
}
