// The one dialog that a page has open at a time.

import { button, h, redraw } from "./dom.js";
import { iconButton } from "./icons.js";
import { isSettling } from "./settling.js";
import { speakFrom } from "./voice.js";

const heading = h("h2", { id: "sheet-title" });
const body = h(".sheet-body.stack", { tabindex: 0 });
const closer = iconButton("close", "Close", closeSheet);
const dialog = h(
  "dialog.sheet",
  {
    "aria-labelledby": "sheet-title",
    onclose: () => dialog.open || speakFrom(document.body),
    // Outside the sheet is one big Close button.
    onclick: (event) => event.target === dialog && !isSettling(closer) && closeSheet(),
  },
  h("header.spread", heading, closer),
  body,
);
document.body.append(dialog);

let drawLive = null;

/** `content` is elements, or a function that draws them afresh at each `refreshSheet`. */
export function openSheet(title, content) {
  drawLive = typeof content === "function" ? content : null;
  heading.textContent = title;
  body.replaceChildren();
  redraw(body, drawLive?.() ?? content);
  speakFrom(dialog);
  if (dialog.open) body.focus();
  else dialog.showModal();
}

export function refreshSheet() {
  if (dialog.open && drawLive) redraw(body, drawLive());
}

export function closeSheet() {
  dialog.close();
}

/** Asks before something that cannot be undone. */
export function confirmFirst(title, consequence, act) {
  const agree = () => {
    closeSheet();
    act();
  };
  openSheet(`${title}?`, [
    h("p", consequence),
    h(".actions", button(title, agree, ".danger"), button("Cancel", closeSheet)),
  ]);
}
