// Line icons for buttons, in the colour of the text.

import { line, picture } from "../art/svg.js";
import { h } from "./dom.js";

const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  back: "M11 5l-7 7 7 7M4 12h16",
  chat: "M4 5h16v11h-9l-5 4v-4H4Z",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4",
  signal: "M5 19v-2M10 19v-6M15 19V9M20 19V5",
  offline: "M5 19v-2M10 19v-6M15 19v-2M20 19v-2M14 5l7 7M21 5l-7 7",
  more: "M6 15l6-6 6 6",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  play: "M8 5v14l11-7Z",
  pause: "M8 5v14M16 5v14",
};

export const icon = (name) => picture("icon", "0 0 24 24", line(PATHS[name], "currentColor", 2.2));

export const iconButton = (name, label, onclick) =>
  h(
    "button.icon-button",
    { type: "button", "aria-label": label, title: label, onclick },
    icon(name),
  );
