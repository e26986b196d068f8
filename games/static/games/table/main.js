// The table's page: loads the game by its key, and shows whichever stage the table is at.

import { stayAwake } from "../kit/awake.js";
import { h, readConfig, redraw } from "../kit/dom.js";
import { keepFocus } from "../kit/focus.js";
import { measure } from "../kit/measure.js";
import { dressPage, onSettingsChange } from "../kit/settings.js";
import { guardPresses, LOOK } from "../kit/settling.js";
import { refreshSheet } from "../kit/sheet.js";
import { Bar } from "./bar.js";
import { Coach } from "./coach.js";
import { Gathering } from "./gathering.js";
import { Herald } from "./herald.js";
import { Huddle } from "./huddle.js";
import { Notices } from "./notices.js";
import { Play } from "./play.js";
import { Table } from "./table.js";
import { Usher } from "./usher.js";

const SCREENS = { gathering: Gathering, huddle: Huddle, playing: Play, showdown: Play, over: Play };

const config = readConfig();
const game = await import(`../${config.game}/game.js`);
const table = new Table(config);
const notices = new Notices(table, game);
const bar = new Bar(table, game, notices.element);
const herald = new Herald(table, game);
const coach = config.guided && new Coach(table, await import(`../${config.game}/lesson.js`));
if (config.usher) table.usher = new Usher(table);
const stage = h("main.stage", h("p.waiting", "Finding the table…"));
const screens = new Map();

function showStage(news) {
  const Screen = SCREENS[table.status.stage];
  if (!screens.has(Screen)) screens.set(Screen, new Screen(table, game));
  const screen = screens.get(Screen);
  if (!screen.element.isConnected) stage.replaceChildren(screen.element);
  document.body.dataset.stage = table.status.stage;
  screen.draw(news);
}

function draw(news = []) {
  notices.draw();
  stage.hidden = !table.status && table.connection.hasGivenUp;
  if (!table.room || !table.status) return;
  bar.draw();
  if (coach) coach.draw();
  showStage(news);
  keepFocus();
  herald.report(news);
  refreshSheet();
}

dressPage();
stayAwake();
guardPresses(LOOK * config.gesture_ms);
const room = document.getElementById("room");
redraw(room, bar.element, coach?.element, stage);
measure(bar.element, "bar", room);
table.on("change", draw);
onSettingsChange(draw);
table.connection.open();
