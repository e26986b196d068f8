// A player's own preferences, which stay in this browser.

import { h } from "./dom.js";

const KEY = "clubnight.table";

const DEFAULTS = {
  muted: false,
  largeText: false,
  fourColours: false,
  shortcuts: true,
  playForced: false,
  decoys: false,
  signalAid: false,
  knowsIphone: false,
  favourites: [],
};

const listeners = [];

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY));
  } catch {
    return null;
  }
}

export const settings = { ...DEFAULTS, ...stored() };

export function changeSetting(name, value) {
  settings[name] = value;
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // Where storage is forbidden, a setting lasts as long as the page.
  }
  dressPage();
  for (const listener of listeners) listener();
}

export const onSettingsChange = (listener) => listeners.push(listener);

/** Puts the settings that are only a matter of looks into effect. */
export function dressPage() {
  document.documentElement.classList.toggle("large-text", settings.largeText);
  document.documentElement.classList.toggle("four-colour", settings.fourColours);
}

/** The tick box for a setting. */
export function toggle(name, label) {
  const onchange = ({ target }) => changeSetting(name, target.checked);
  return h(
    "label.tick",
    h("input", { type: "checkbox", checked: settings[name], onchange }),
    label,
  );
}
