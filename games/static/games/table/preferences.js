// The sheet on which players change their own settings.

import { h } from "../kit/dom.js";
import { toggle } from "../kit/settings.js";
import { openSheet } from "../kit/sheet.js";
import { iphoneAdvice } from "./iphone.js";

export function openPreferences(table, game) {
  openSheet("Settings", () =>
    h(
      "div",
      toggle("muted", "Mute the sounds"),
      toggle("largeText", "Large text"),
      toggle("shortcuts", "Single-key shortcuts"),
      game.preferences(table),
      iphoneAdvice(),
    ),
  );
}
