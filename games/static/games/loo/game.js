// Loo, as the table and the replay load it. docs/architecture.md lists what a game must export.

import { toggle } from "../kit/settings.js";

export { PAYING_MS as FINALE_MS } from "./bank.js";
export { Board } from "./board.js";
export { Controls } from "./controls.js";
export { finalScores, panels, showdown } from "./panels.js";
export { cardRules, cue, describe, narrate, progress } from "./words.js";

export const HAND = "deal";

export const winners = (chips) => [...chips.keys()].filter((s) => chips[s] === Math.max(...chips));

/** What a replay writes beside a seat's cards. */
export const handNote = (view, seat) => view.seats[seat].status === "folded" && "Folded";

export const preferences = () => [
  toggle("fourColours", "Four colours: blue diamonds and green clubs"),
  toggle("playForced", "Play my card for me when I have no choice"),
];
