// Two things that an iPhone or iPad does to a table, and that only its owner can prevent.

import { button, h } from "../kit/dom.js";
import { changeSetting, settings } from "../kit/settings.js";
import { openSheet } from "../kit/sheet.js";

// An iPad calls itself a Mac, but no Mac has a touch screen.
const isIphone = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

export const iphoneAdvice = () =>
  isIphone &&
  h(
    "ul.sentences",
    h("li", "In silent mode you will not hear your turn. Check the switch on the phone’s side."),
    h(
      "li",
      "If the screen goes to sleep, you leave the table until you wake it. For a match, set a " +
        "longer time under Settings, Display & Brightness, Auto-Lock.",
    ),
  );

/** A notice, outside play, until it has been read or dismissed. */
export function iphoneNotice({ status }) {
  if (!isIphone || settings.knowsIphone || status.stage === "playing") return null;
  const done = () => changeSetting("knowsIphone", true);
  const read = () => {
    done();
    openSheet("On an iPhone or iPad", iphoneAdvice());
  };
  return ["Mind the silent switch and Auto-Lock.", button("Why?", read, ".brass"), done];
}
