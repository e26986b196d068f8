// Acting as a finger lands, rather than as it lifts.

import { isSettling, tellOfEarlyPress } from "./settling.js";

let isSpent = false;

for (const start of ["pointerdown", "keydown"]) {
  addEventListener(start, () => (isSpent = false), { capture: true });
}

/**
 * Calls `act` once for each press. Keyboards and screen readers send only a click; a finger's
 * click is ignored, even if it lands on something that the press uncovered.
 */
export function onPress(element, act) {
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    isSpent = true;
    act(event);
  });
  element.addEventListener("click", (event) => {
    if (!isSpent) act(event);
    isSpent = false;
  });
  return element;
}

/** For a key that stands for a place, such as "the first card", whatever has just arrived there. */
export function pressByKey(element, act) {
  if (isSettling(element)) tellOfEarlyPress(element);
  else act();
}
