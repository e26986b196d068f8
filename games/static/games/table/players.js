// The list of who is here, with what can be done about each seat.

import { face } from "../art/faces.js";
import { button, h } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { counted } from "../kit/words.js";
import { levelName, mayReplace, seatBot } from "./bots.js";
import { claimActions } from "./claims.js";
import { renaming } from "./renaming.js";

export function playerRow(table, seat, { note, actions }) {
  const name = table.cast.names[seat];
  return h(
    "li.player",
    { "data-seat": seat, "data-empty": !name },
    h("span.face", face(table.cast.face(seat), { bot: table.isBot(seat) })),
    h(
      ".player-name",
      h("b", name || "Empty", seat === table.seat && " (you)"),
      h("span.help", note),
    ),
    h(".actions", actions),
  );
}

function connectionOf(table, seat) {
  const { present, trip } = table.room.seats[seat];
  if (table.isBot(seat)) return `${levelName(table.status.bots[seat])} bot`;
  if (!present) return "Away";
  return trip === null || table.isAgainstBots ? "Connected" : `Connected, round trip ${trip} ms`;
}

export function openPlayers(table) {
  const row = (seat) =>
    playerRow(table, seat, {
      note: connectionOf(table, seat),
      actions: [
        mayReplace(table, seat) && button("Put a bot in", () => seatBot(table, seat)),
        claimActions(table, seat),
        renaming(table, seat),
      ],
    });
  openSheet("Players", () => [
    h("ul.rows", table.cast.seats.map(row)),
    table.room.watchers > 0 && h("p.help", `${counted(table.room.watchers, "other")} watching.`),
  ]);
}
