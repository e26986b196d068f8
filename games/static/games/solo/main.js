// The page on which one person plays a single deal against bots, with no hints and no clock.

import { stayAwake } from "../kit/awake.js";
import { button, h, link, readConfig, redraw } from "../kit/dom.js";
import { keepFocus } from "../kit/focus.js";
import { icon, iconButton } from "../kit/icons.js";
import { bindKeys } from "../kit/keys.js";
import { measure } from "../kit/measure.js";
import { dressPage, onSettingsChange } from "../kit/settings.js";
import { guardPresses, LOOK } from "../kit/settling.js";
import { openSheet, refreshSheet } from "../kit/sheet.js";
import { Herald } from "../table/herald.js";
import { openKeys } from "../table/menu.js";
import { Play } from "../table/play.js";
import { openPreferences } from "../table/preferences.js";
import { houseRules, rulesLink } from "../table/rules.js";
import { Table } from "../table/table.js";
import { Verdict } from "../table/verdict.js";
import { Post } from "./post.js";

/** What matters is not who won at this table, but how others did with the same cards. */
class OwnVerdict extends Verdict {
  account() {
    return this.showdown();
  }

  waysOn() {
    return link("See how everyone did", config.result_url, ".primary", { "data-heir": true });
  }
}

const config = readConfig();
const game = await import(`../${config.game}/game.js`);
const table = new Table(config, (listeners) => new Post(config, listeners));
const play = new Play(table, game, new OwnVerdict(table, game));
const herald = new Herald(table, game);

function openMenu() {
  openSheet(
    config.title,
    h(
      ".menu",
      rulesLink(config),
      button("House rules", () => openSheet("House rules", houseRules(config))),
      button("Settings", () => openPreferences(table, game)),
      button("Keys", openKeys),
    ),
  );
}

function draw(news = []) {
  if (!table.status) return;
  document.body.dataset.stage = table.status.stage;
  play.draw(news);
  keepFocus();
  herald.report(news);
  refreshSheet();
}

const back = { href: config.back_url, "aria-label": config.back_label, title: config.back_label };
const bar = h(
  "header.bar",
  h("a.icon-button", back, icon("back")),
  h(".bar-title", h("h1", config.title), h("p", config.aside)),
  iconButton("menu", "Table menu", openMenu),
);

dressPage();
stayAwake();
guardPresses(LOOK * config.gesture_ms);
bindKeys("m", "Table menu", openMenu);
bindKeys("?", "This list", openKeys);
const room = document.getElementById("room");
redraw(room, bar, h("main.stage", play.element));
measure(bar, "bar", room);
table.on("change", draw);
onSettingsChange(draw);
table.connection.open();
