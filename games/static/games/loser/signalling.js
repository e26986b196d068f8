// Gestures during a round: those under the thumb, the tray with all the rest, and the crib.

import { h, redraw } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { bindKeys } from "../kit/keys.js";
import { onPress } from "../kit/press.js";
import { changeSetting, settings } from "../kit/settings.js";
import { announce } from "../kit/voice.js";
import { capitalised } from "../kit/words.js";
import { makeDecoys } from "../signals/decoys.js";
import { bindGestureKeys, keyFor } from "../signals/keys.js";
import { GESTURE_NAMES, gestureButton, meaningOf, signalPicture } from "../signals/pictures.js";
import { SignalReader, signalsOf } from "../signals/reader.js";

const UNDER_THUMB = 5;
const AID_MS = 4000;

/** The player's own choice or, failing that, what the team's signals need. */
function favourites(table) {
  const chosen = settings.favourites.filter((name) => GESTURE_NAMES.includes(name));
  if (chosen.length) return chosen;
  const needed = signalsOf(table.book).flatMap(({ gestures }) => gestures);
  const first = [...new Set([...needed, ...GESTURE_NAMES])].slice(0, UNDER_THUMB);
  return GESTURE_NAMES.filter((name) => first.includes(name));
}

export function favouritesChoice(table) {
  const flip = (name) => {
    const now = favourites(table);
    const next = now.includes(name) ? now.filter((other) => other !== name) : [...now, name];
    changeSetting("favourites", next.slice(-UNDER_THUMB));
  };
  const choice = (name) =>
    gestureButton(name, {
      "aria-pressed": favourites(table).includes(name),
      onclick: () => flip(name),
    });
  return h(
    "fieldset.field",
    h("legend", `Up to ${UNDER_THUMB} gestures under your thumb`),
    h(".gesture-pad", GESTURE_NAMES.map(choice)),
  );
}

export class Signalling {
  #thumb = h(".thumb");
  #crib = h("ul.crib", { "aria-label": "Your team’s signals" });
  #fullCrib = h(".full-crib", { tabindex: 0, role: "group", "aria-label": "Your signal book" });

  constructor(board, table) {
    this.board = board;
    this.table = table;
    const keyed = (name) => this.#button(name, { "data-key": keyFor(name) });
    this.more = h(
      "button.gesture.more",
      { type: "button", "aria-label": "All gestures and signals", "aria-expanded": false },
      icon("more"),
    );
    onPress(this.more, () => this.#toggleTray());
    this.tray = h(".tray", this.#fullCrib, h(".gesture-pad", GESTURE_NAMES.map(keyed)));
    board.dock.classList.add("with-gestures");
    board.dock.append(
      h(
        ".gestures",
        { role: "group", "aria-label": "Gestures" },
        this.#thumb,
        this.more,
        this.tray,
      ),
    );
    board.seats[table.seat].element.parentElement.after(this.#crib);
    this.reader = new SignalReader(table);
    table.on("gesture", (gesture) => this.#pointOut(gesture));
    makeDecoys(table);
  }

  bindKeys() {
    bindGestureKeys((name) => this.#make(name));
    bindKeys("z", "Show or hide all gestures and signals", () => this.#toggleTray());
  }

  draw() {
    const { table } = this;
    // A race redraws many times a second, and none of this changes with the cards.
    const drawn = [table.book, settings.favourites];
    if (drawn.every((part, index) => part === this.drawn?.[index])) return;
    this.drawn = drawn;
    const line = (signal) => h("li", signalPicture(signal), h("b", capitalised(meaningOf(signal))));
    const signals = signalsOf(table.book);
    redraw(
      this.#thumb,
      favourites(table).map((name) => this.#button(name)),
    );
    redraw(this.#crib, signals.map(line));
    redraw(
      this.#fullCrib,
      h("ul.crib", signals.map(line)),
      table.book?.notes && h("p", table.book.notes),
    );
  }

  #button(name, attributes) {
    return onPress(gestureButton(name, attributes), () => this.#make(name));
  }

  #make(name) {
    this.table.tell("gesture", { name });
  }

  #toggleTray() {
    this.more.setAttribute("aria-expanded", this.tray.classList.toggle("open"));
  }

  /** At a practice table, a learner can have a partner's signal read for them. */
  #pointOut(gesture) {
    const { config, cast, isPlaying } = this.table;
    const isWanted = config.kind === "practice" && (settings.signalAid || config.guided);
    if (!isWanted || !isPlaying || !cast.isPartner(gesture.seat)) return;
    const signal = this.reader.read(gesture);
    if (!signal) return;
    this.board.seats[gesture.seat].say(`Signal: ${meaningOf(signal)}`, AID_MS);
    announce(`${cast.name(gesture.seat)} signalled: ${meaningOf(signal)}.`, { urgent: true });
  }
}
