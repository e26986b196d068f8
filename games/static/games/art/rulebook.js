// Draws the rules pages' examples. Each placeholder's words stay behind for screen readers.

import { cardFace, letterChips, suitSymbol } from "./cards.js";
import { face, showGesture } from "./faces.js";

function posedFace({ face: character, gesture }) {
  const svg = face(Number(character));
  if (gesture) showGesture(svg, gesture, Infinity);
  return svg;
}

const DRAWINGS = {
  "[data-card]": ({ card }) => cardFace(card),
  "[data-suit]": ({ suit }) => suitSymbol(suit),
  "[data-letters]": ({ letters }) => letterChips(Number(letters)),
  "[data-face]": posedFace,
};

for (const [selector, draw] of Object.entries(DRAWINGS)) {
  for (const placeholder of document.querySelectorAll(selector)) {
    const words = document.createElement("span");
    words.className = "visually-hidden";
    words.append(...placeholder.childNodes);
    const drawing = draw(placeholder.dataset);
    drawing.setAttribute("aria-hidden", true);
    placeholder.append(drawing, words);
  }
}
