// Keeps the keyboard on the next thing to do, which is marked `data-heir`, so that Enter goes on.

const isShown = (element) => element.getClientRects().length > 0;

let lastHeir = null;

addEventListener("keydown", () => document.body.classList.add("keyboard"), { capture: true });

/** It never takes the focus from somewhere that the player has put it and can still use. */
export function keepFocus() {
  const held = document.activeElement;
  const heir = [...document.querySelectorAll("[data-heir]")].findLast(isShown);
  if (!heir || document.querySelector("dialog[open]")) return;
  const isLost = held === document.body || !isShown(held);
  const isLeftOnBoard = held.closest(".board") && !heir.closest(".board");
  if (isLost || (heir !== lastHeir && (held === lastHeir || isLeftOnBoard))) {
    heir.focus({ preventScroll: true });
  }
  lastHeir = heir;
}
