// Loser, as the table and the replay load it. docs/architecture.md lists what a game must export.

import { toggle } from "../kit/settings.js";
import { favouritesChoice } from "./signalling.js";

export { Board } from "./board.js";
export { Controls } from "./controls.js";
export { finalScores, showdown } from "./panels.js";
export { cardRules, cue, describe, narrate, progress } from "./words.js";

export const HAND = "round";

export const FINALE_MS = 0;

export const panels = [];

export const winners = (letters) =>
  [...letters.keys()].filter((side) => letters[side] === Math.min(...letters));

/** What a replay writes beside a seat's cards. */
export const handNote = (_view, seat, cast) => cast.teamName(cast.sideOf(seat));

export const preferences = (table) => [
  toggle("decoys", "Make decoy gestures for me"),
  table.config.kind === "practice" && toggle("signalAid", "Point out my partner’s signals"),
  favouritesChoice(table),
];
