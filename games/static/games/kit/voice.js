// Telling the player things: on screen, to a screen reader, and by sound.

import { playSound } from "../art/sounds.js";
import { h } from "./dom.js";
import { settings } from "./settings.js";

// Long enough for a screen reader to pick a line up, and too short to serve as a log of gestures.
const SPOKEN_MS = 1500;

const polite = h(".visually-hidden", { "aria-live": "polite" });
const urgently = h(".visually-hidden", { "aria-live": "assertive" });
const voice = h(".voice", polite, urgently);
document.body.append(voice);

let shown;

/** Says something to screen readers alone. */
export function announce(text, { urgent = false } = {}) {
  const line = h("p", text);
  (urgent ? urgently : polite).append(line);
  setTimeout(() => line.remove(), SPOKEN_MS);
}

/** A modal dialog silences everything outside it, so the voice has to follow it in and out. */
export const speakFrom = (element) => element.append(voice);

/** Shows a sentence for long enough to read it, where it hides no card. */
export function showNote(text, classes = "") {
  const perches = ["[data-toasts]", "dialog[open]"].flatMap((kind) => [
    ...document.querySelectorAll(kind),
  ]);
  const perch = perches.findLast((element) => element.getClientRects().length);
  const note = h(`p.toast${classes}`, { "aria-hidden": true }, h("span", text));
  shown?.remove();
  shown = note;
  (perch ?? document.body).append(note);
  setTimeout(() => note.remove(), 1500 + 55 * text.length);
}

/** The same, and says it to screen readers. */
export function toast(text) {
  showNote(text);
  announce(text, { urgent: true });
}

export function sound(name) {
  if (!settings.muted) playSound(name);
}

/** Says why something cannot be done. */
export function refuse(reason) {
  toast(reason);
  sound("refused");
}
