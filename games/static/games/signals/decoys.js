// Gestures that mean nothing, made now and then for a player who has asked for them.

import { settings } from "../kit/settings.js";
import { GESTURE_NAMES } from "./pictures.js";
import { longestGap, signalsOf } from "./reader.js";

const SPREAD_MS = 7000;

/**
 * A decoy opens no signal, so it cannot start one. It comes only after a pause too long for a
 * signal to span, so it can neither finish nor break one.
 */
export function makeDecoys(table) {
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(decoy, longestGap(table.config) * 1.25 + Math.random() * SPREAD_MS);
  };
  const decoy = () => {
    const openers = signalsOf(table.book).map(({ gestures }) => gestures[0]);
    const harmless = GESTURE_NAMES.filter((name) => !openers.includes(name));
    const name = harmless[Math.floor(Math.random() * harmless.length)];
    // Someone who cannot read the book cannot know what is harmless.
    const isSafe = name && table.book?.access === "open";
    if (settings.decoys && table.isPlaying && isSafe) table.tell("gesture", { name });
    wait();
  };
  table.on("gesture", ({ seat }) => seat === table.seat && wait());
  wait();
}
