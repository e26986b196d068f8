// The sheet on which players change their own settings.

import { h } from "../kit/dom.js";
import { changeSetting, settings } from "../kit/settings.js";
import { openSheet } from "../kit/sheet.js";

export function toggle(name, label) {
  const onchange = ({ target }) => changeSetting(name, target.checked);
  return h(
    "label.tick",
    h("input", { type: "checkbox", checked: settings[name], onchange }),
    label,
  );
}

export function openPreferences(table, game) {
  openSheet("Settings", () =>
    h(
      "div",
      toggle("muted", "Mute the sounds"),
      toggle("largeText", "Large text"),
      toggle("shortcuts", "Single-key shortcuts"),
      game.preferences(table),
    ),
  );
}
