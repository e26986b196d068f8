// How gestures and signals are shown.

import { GESTURES, gestureIcon } from "../art/faces.js";
import { h } from "../kit/dom.js";
import { capitalised } from "../kit/words.js";

export const GESTURE_NAMES = GESTURES.map(({ name }) => name);

export const gestureLabel = (name) => GESTURES.find((gesture) => gesture.name === name).label;

export const spelledOut = ({ gestures }) => gestures.map(gestureLabel).join(", then ");

export function meaningOf({ meaning, number, text }) {
  const meanings = {
    winner: "call Winner",
    loser: "call Loser",
    collecting: `I am collecting ${number}s`,
  };
  return meanings[meaning] ?? text;
}

/** A signal's gestures, in pictures and in words. */
export const signalPicture = (signal) =>
  h(
    "span.signal",
    h("span.signal-icons", signal.gestures.map(gestureIcon)),
    h("span.signal-words", capitalised(spelledOut(signal))),
  );

export function gestureButton(name, attributes) {
  const label = capitalised(gestureLabel(name));
  return h(
    "button.gesture",
    { type: "button", "aria-label": label, title: label, ...attributes },
    gestureIcon(name),
    h("span.gesture-name", { "aria-hidden": true }, name),
  );
}

/** All the gestures, as buttons. */
export const gesturePad = (act) =>
  h(
    ".gesture-pad",
    GESTURE_NAMES.map((name) => gestureButton(name, { onclick: () => act(name) })),
  );
