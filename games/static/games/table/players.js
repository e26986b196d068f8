// The list of who is here, with what can be done about each seat.

import { face } from "../art/faces.js";
import { button, h, select } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { counted } from "../kit/words.js";

export const USUAL_LEVEL = 2;
const LEVELS = [
  [1, "Beginner"],
  [2, "Regular"],
  [3, "Expert"],
];

export const levelName = (level) => LEVELS[level - 1][1];

export const seatBot = (table, seat, level = USUAL_LEVEL) => table.ask("bot", { seat, level });

/** Whether the reader may put a bot in someone else's seat. */
export function mayReplace(table, seat) {
  const mayAct = table.isSeated || table.room.steward;
  const isOpen = table.room.seats[seat].replaceable && !table.isBot(seat);
  return mayAct && isOpen && seat !== table.seat && table.status.stage !== "over";
}

export function levelChoice(table, seat) {
  return select(LEVELS, table.status.bots[seat], {
    "aria-label": `Level of ${table.cast.name(seat)}`,
    onchange: ({ target }) => seatBot(table, seat, Number(target.value)),
  });
}

export function playerRow(table, seat, { note, actions }) {
  const name = table.cast.names[seat];
  return h(
    "li.player",
    { "data-seat": seat, "data-empty": !name },
    h("span.face", face(seat, { bot: table.isBot(seat) })),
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
  return trip === null ? "Connected" : `Connected, round trip ${trip} ms`;
}

export function openPlayers(table) {
  const row = (seat) =>
    playerRow(table, seat, {
      note: connectionOf(table, seat),
      actions: mayReplace(table, seat) && button("Put a bot in", () => seatBot(table, seat)),
    });
  openSheet("Players", () => [
    h("ul.rows", table.cast.seats.map(row)),
    table.room.watchers > 0 && h("p.help", `${counted(table.room.watchers, "other")} watching.`),
  ]);
}
