// Putting bots in seats, and choosing how well they play.

import { select } from "../kit/dom.js";

const USUAL_LEVEL = 2;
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
  const { replaceable, kept } = table.room.seats[seat];
  const isOpen = replaceable && !table.isBot(seat) && (!kept || table.room.steward);
  return mayAct && isOpen && seat !== table.seat && table.status.stage !== "over";
}

export function levelChoice(table, seat) {
  return select(LEVELS, table.status.bots[seat], {
    "aria-label": `Level of ${table.cast.name(seat)}`,
    onchange: ({ target }) => seatBot(table, seat, Number(target.value)),
  });
}
