// Loser's pack. Each number has an emblem as well as a colour, for those who cannot tell colours apart.

import { lettering } from "./lettering.js";
import { area, BRASS, box, edge, GOLD, INK, line, placed, starPath, WHITE } from "./svg.js";

const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

// An emblem is 40 square about the origin: `solid` is filled and `wire` is drawn with a pen.
const NUMBERS = {
  1: { colour: "#27408f", solid: "M3-19A19 19 0 1 0 18 8 16 16 0 0 1 3-19Z" }, // moon
  2: {
    colour: "#c0262d",
    solid: ring(-11, 10, 9) + ring(11, 11, 9),
    wire: "M-10 3Q-6-10 5-18q0 12 5 21M5-18h9",
  }, // cherries
  3: { colour: "#0c7f8c", solid: "M-20 10h40l-8 9h-24ZM1-21Q15-10 17 6H1ZM-3-14V6h-14Z" }, // boat
  4: {
    colour: "#c85a0c",
    solid: "M-17-9h28v10a14 14 0 0 1-28 0Z",
    wire: "M11-5c12-2 11 13-2 12M-18 18h30M-8-19v5m10-5v5",
  }, // teacup
  5: {
    colour: "#c22f7d",
    solid:
      ring(0, -12, 7) +
      ring(12, -3, 7) +
      ring(7.5, 11, 7) +
      ring(-7.5, 11, 7) +
      ring(-12, -3, 7) +
      ring(0, 1, 4),
  }, // flower
  6: { colour: "#2c7d32", solid: "M0-21 11-8H6l10 11H9l10 11H3v7h-6v-7h-16L-9 3h-7l10-11h-5Z" }, // fir
  7: { colour: "#6a35a3", solid: "M8-21-15 4h12l-5 17L15-6H3Z" }, // lightning
  8: {
    colour: "#1a72c4",
    solid: `M-22 0Q-7-22 11-4l10-8v24L11 4Q-7 22-22 0Z${ring(-11, -2, 2.3)}`,
  }, // fish
  9: { colour: "#7a4a26", wire: `${ring(-12, 0, 8)}M-4 0h24v9m-8-9v7` }, // key
  10: {
    colour: "#46525f",
    wire: `${ring(0, -15, 4)}M0-11v30M-8-5H8M-16 5c2 18 30 18 32 0m-35 4 3-5 5 3M19 9l-3-5-5 3`,
  }, // anchor
  11: {
    colour: "#6d7412",
    solid: "M0-20q3 0 3 3C16-13 9 3 18 9v3h-36V9c9-6 2-22 15-26q0-3 3-3ZM-5 15H5a5 5 0 0 1-10 0Z",
  }, // bell
  12: { colour: "#7c1d45", solid: "m-16 9-5-22 12 10 9-15 9 15 12-10-5 22Zm0 3h32v6h-32Z" }, // crown
};

function emblem(number, place, colour) {
  const { solid, wire } = NUMBERS[number];
  return placed(place, solid && area(solid, colour), wire && line(wire, colour, 4));
}

/** 6 and 9 stand on a bar, so that neither is the other upside down. */
function numeral(number, { x, y, height, widest, colour = WHITE }) {
  const size = { x, y, height, widest, colour, weight: 7 };
  if (number !== 6 && number !== 9) return [lettering(number, size)];
  const bar = line(`M${x - height / 4} ${y + height * 0.98}h${height / 2}`, colour, height / 11);
  return [lettering(number, { ...size, height: height * 0.87 }), bar];
}

/** What is printed on one of a number's four plain cards. The small number shows in a fan. */
export function plainCard(number) {
  const { colour } = NUMBERS[number];
  return [
    area("M6 11q0-5 5-5h78q5 0 5 5v76q-44 14-88 0Z", colour),
    box(6, 6, 88, 128, 5, "none", edge(1.4, colour)),
    ...numeral(number, { x: 50, y: 15, height: 67, widest: 74 }),
    ...numeral(number, { x: 25, y: 100, height: 28, widest: 28, colour }),
    emblem(number, { x: 69, y: 113, scale: 0.8 }, colour),
  ];
}

/** A Bonus card is gilded and starred, and says so. */
export function bonusCard(number) {
  const { colour } = NUMBERS[number];
  return [
    box(1, 1, 98, 138, 8, GOLD, edge(2, BRASS)),
    area("M9 13q0-4 4-4h74q4 0 4 4v66q-41 10-82 0Z", colour),
    ...numeral(number, { x: 50, y: 14, height: 62, widest: 70 }),
    ...numeral(number, { x: 21, y: 89, height: 24, widest: 26, colour: INK }),
    placed({ x: 51, y: 102 }, area(starPath(5, 14, 6), WHITE, edge(1.6))),
    emblem(number, { x: 81, y: 100, scale: 0.58 }, colour),
    lettering("BONUS", { x: 50, y: 118, height: 16, colour: INK, weight: 8 }),
  ];
}

/** A wild card shows the four numbers that it can stand for, from `lowest` up. */
export function wildCard(lowest) {
  const quarters = [0, 1, 2, 3].flatMap((step) => {
    const number = lowest + step;
    const [x, y] = [step % 2 ? 51.5 : 5.5, step < 2 ? 6 : 82];
    return [
      box(x, y, 43, 52, 5, NUMBERS[number].colour, edge(1.2, WHITE)),
      ...numeral(number, { x: x + 21.5, y: y + 8, height: 36, widest: 35 }),
    ];
  });
  return [
    box(1, 1, 98, 138, 8, INK),
    ...quarters,
    lettering("WILD", { x: 50, y: 62, height: 16, colour: WHITE, weight: 7 }),
    line("M8 70h9m66 0h9", GOLD, 2),
  ];
}
