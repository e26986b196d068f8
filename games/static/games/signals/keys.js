// A key for each gesture, in the huddle and in play.

import { bindKeys } from "../kit/keys.js";
import { capitalised } from "../kit/words.js";
import { GESTURE_NAMES, gestureLabel } from "./pictures.js";

// In the order of the gestures, and where possible a letter of the name.
const KEYS = "iecynhbtuxor";

export const keyFor = (name) => KEYS[GESTURE_NAMES.indexOf(name)];

export function bindGestureKeys(make) {
  for (const name of GESTURE_NAMES) {
    bindKeys(keyFor(name), capitalised(gestureLabel(name)), () => make(name));
  }
}
