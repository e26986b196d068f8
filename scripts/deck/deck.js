import { cardBack, cardFace, cardName, letterChips } from "../../games/static/games/art/cards.js";

const PER_SHEET = 9;
const SETS_OF_CHIPS = 4;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function addSheet(pictures, caption) {
  const cards = pictures.map((picture) => element("div", "card", picture));
  const grid = element("div", "cards", ...cards);
  document.body.append(element("section", "sheet", grid, element("p", "caption", caption)));
}

const deck = new URLSearchParams(location.search).get("cards").split(",");
for (let first = 0; first < deck.length; first += PER_SHEET) {
  const cards = deck.slice(first, first + PER_SHEET);
  addSheet(
    cards.map((card) => cardFace(card)),
    `Cards: ${cards.map((card) => cardName(card)).join(", ")}`,
  );
}
addSheet(Array.from({ length: PER_SHEET }, cardBack), "Backs");
for (let set = 0; set < SETS_OF_CHIPS; set++) {
  document.querySelector(".chips").append(element("div", "chip", letterChips(5)));
}
