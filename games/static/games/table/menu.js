// The table's menu: what there is to look up, what can be done, and the way out.

import { openPanel } from "../board/panel.js";
import { button, h } from "../kit/dom.js";
import { keyList } from "../kit/keys.js";
import { openSheet } from "../kit/sheet.js";
import { matchActions, wayOut } from "./actions.js";
import { openPlayers } from "./players.js";
import { openPreferences } from "./preferences.js";
import { houseRules, rulesLink } from "./rules.js";

export const openKeys = () => openSheet("Keys", keyList());

export function openMenu(table, game) {
  const { config } = table;
  openSheet(config.title, () => [
    h(
      ".menu",
      rulesLink(config),
      button("House rules", () => openSheet("House rules", houseRules(config))),
      game.panels.map((panel) => button(panel.title, () => openPanel(table, panel))),
      button("Players", () => openPlayers(table)),
      button("Settings", () => openPreferences(table, game)),
      button("Keys", openKeys),
    ),
    h(".menu", matchActions(table, game)),
    wayOut(table),
  ]);
}
