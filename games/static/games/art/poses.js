// What a face does at rest and in each gesture. A pose gives `eyes` and `mouth`, and may give a
// `tilt` or `shift` of the head and `props`. No two gestures share an outline or put a prop in the same place,
// and hands have a pale rim, so that they show against a face of the same colour.

import {
  area,
  dot,
  edge,
  GOLD,
  INK,
  line,
  mirrored,
  OUTLINE,
  oval,
  placed,
  starPath,
  WHITE,
} from "./svg.js";

const THROAT = "#5a1418";
const PINK = "#f0566e";
const STRETCHED_EAR = "M-17-10C-24-32-54-26-48-3c2 8 7 10 7 17 0 9 12 9 15 1 2-4 5-7 8-8";
const BLUE = "#1558c0";

const eye = (x, lookX = 0, lookY = 0) => [
  oval(x, -1, 5.2, 4.6, WHITE),
  dot(x + lookX, lookY * 0.6 - 1.2, 3.7, INK),
  dot(x + lookX + 1.2, lookY * 0.6 - 2.4, 1.1, WHITE),
  line(`M${x - 5.5}-1.5c2-5.5 9-5.5 11 0`, INK, 1.5),
];
const wideEye = (x, radius, lookX, lookY) => [
  dot(x, -2, radius, WHITE, OUTLINE),
  dot(x + lookX, lookY - 2, 3.8, INK),
];
const stroke = (path, width = 2.6) => line(path, INK, width);
const brows = () => mirrored(stroke("M7-11q5-3 10-.5", 2.2));
const screwedShut = () => mirrored(stroke("M18-6 7-1l11 4", 3.2));
const smile = () => area("M-9 17q9 3 18 0C6 26-6 26-9 17Z", WHITE, OUTLINE);

/** A pen mark with a pale rim, which shows over hair, wall and baize alike. */
const mark = (path, colour, width = 3.4) => [
  line(path, WHITE, width + 3.6),
  line(path, colour, width),
];

const hand = (skin, place, outline, creases) =>
  placed(
    place,
    line(outline, WHITE, 8),
    area(outline, skin, edge(2)),
    area(outline, WHITE, { opacity: 0.15 }),
    stroke(creases, 1.5),
  );
const fist = (skin, place) =>
  hand(
    skin,
    place,
    "M-12-6q0-6 6-5 3-3 6 0 3-3 6 0 6-1 6 5V6q0 5-4 7v7H-8v-7Q-17 8-16 1q1-3 4-2Z",
    "M-6-10v7m6-7v7m6-7v7M-12-1l7 5M-8 14H8",
  );
const pointing = (skin, place) =>
  hand(
    skin,
    place,
    "M-4 2a4 4 0 0 1 8 0v13q4-2 6 1 5-1 6 3 4 0 4 5 0 10-5 13v6H-2v-6Q-13 30-12 23q3-4 8 1Z",
    "M4 15v6m6-5v6m6-3v4M-2 37h17",
  );
const pinching = (skin, place) =>
  hand(
    skin,
    place,
    "M-8 20v-5C-17 8-15-8-8-13q6-2 5 4-4 5-2 10 5 3 8-2 1-4-1-8 1-7 7-3 7 9 6 18-1 6-6 9v5Z",
    "M14 3H7m5 7H6",
  );
const openHand = (skin, place) =>
  hand(
    skin,
    place,
    "M-9 20v-6Q-14 10-21 0q1-6 9 1l-3-16q3-6 7 0l3 9v-14q4-5 7 0l1 14 4-11q5-4 6 2L11-3l5-6q5-1 4 4L9 14v6Z",
    "M-9 14H9",
  );

export const REST = { eyes: () => [eye(-12), eye(12), brows()], mouth: smile };

export const POSES = {
  wink: {
    tilt: -9,
    eyes: () => [
      wideEye(-12, 7.5, 1, 0),
      stroke("M21-6 5-1l17 3", 4),
      stroke("M-19-14q6-5 13-1M6-9l12-3"),
    ],
    mouth: () => area("M-12 17Q3 19 16 11C14 30-7 29-12 17Z", WHITE, OUTLINE),
    props: () => placed({ x: 33, y: -13 }, area(starPath(4, 18, 6), GOLD, OUTLINE)),
  },
  ear: {
    tilt: 8,
    shift: 9,
    eyes: () => [eye(-12, -2), eye(12, -2), brows()],
    mouth: () => stroke("M-11 21q8 1 16-3"),
    props: (skin) => [
      line(STRETCHED_EAR, WHITE, 6),
      area(STRETCHED_EAR, skin, edge(2)),
      area("M-22-9c-6-14-24-10-19 4 2 5 7 5 7 11 6-1 12-7 12-15Z", PINK, { opacity: 0.55 }),
      stroke("M-23-11c-7-11-22-7-18 5M-25-2c-7-6-12 1-6 5", 2),
      pinching(skin, { x: -33, y: 27, turn: -8 }),
    ],
  },
  cough: {
    tilt: 9,
    eyes: screwedShut,
    mouth: () => oval(2, 19, 7, 6, THROAT),
    props: (skin) => [
      area(
        "M22 12c-5-9 3-15 8-12 0-11 15-11 15-1 7 3 5 11 2 13 6 8-2 17-9 13-7 7-18-2-16-13Z",
        "#a9d4ee",
        OUTLINE,
      ),
      stroke("m28 9 10-6M29 14h12m-12 4 6 3", 1.8),
      fist(skin, { x: 3, y: 25, turn: 20, scale: 1.15 }),
    ],
  },
  yawn: {
    tilt: -5,
    eyes: () => mirrored(stroke("M6-5q6 6 13 0", 3), stroke("M6-15l11 4", 2.2)),
    mouth: () => [
      oval(0, 22, 14, 17, THROAT, edge(2)),
      oval(0, 32, 8, 5, PINK),
      area("M-8 9q8-5 16 0v3H-8Z", WHITE),
    ],
    props: () => mark("M31-45h15L31-28h15M16-31h8l-8 9h8", BLUE, 3.8),
  },
  nose: {
    eyes: () => [wideEye(-11, 7.5, 3.5, 2.5), wideEye(11, 7.5, -3.5, 2.5)],
    mouth: () => stroke("M-1 23q6 2 11-2"),
    props: (skin) => [
      dot(1, 9, 8, "#e0483c", edge(2, WHITE)),
      pointing(skin, { x: -9, y: 13, turn: 60, scale: 1 }),
    ],
  },
  chin: {
    tilt: -7,
    eyes: () => [eye(-12, 2, -1), eye(12, 2, -1), stroke("M-19-5h13M6-13q6-7 13-1", 3.2)],
    mouth: () => stroke("m-6 17 12-1"),
    props: (skin) => [
      hand(
        skin,
        { y: 33 },
        "M-23-12q2-6 8-1Q-8-5 0-5 10-6 19-17q7-3 6 5L15 2q5 3 2 7 1 5-6 7H-9Q-12 3-23-12Z",
        "M15 2H4m13 7H5",
      ),
      mark("M-31 28q1 9 9 14M33 26q0 9-7 15", INK, 2.2),
    ],
  },
  brows: {
    eyes: () => [wideEye(-12, 8, 0, 0), wideEye(12, 8, 0, 0)],
    mouth: smile,
    props: () =>
      mirrored(mark("M5-23q9-14 19-1", INK, 6), mark("M40-12v-26m-7 7 7-8 7 8", "#d9480f", 4)),
  },
  tongue: {
    eyes: () => mirrored(stroke("M6 1q6-9 13 0", 3.2)),
    mouth: () => [
      area("M-16 13q16 4 32 0C13 28-13 28-16 13Z", THROAT, OUTLINE),
      area("M-11 19q11-3 22 0l2 15c0 18-26 18-26 0Z", PINK, edge(2)),
      line("M0 20v16", "#a81f3b", 2),
    ],
  },
  whistle: {
    tilt: 7,
    eyes: () => [eye(-12, -2, -2), eye(12, -2, -2), brows()],
    mouth: () => [
      dot(-7, 19, 6, THROAT, { "fill-opacity": 0.25, ...OUTLINE }),
      dot(-7, 19, 3.2, THROAT),
      stroke("M7 14q-3 5 0 10", 1.6),
    ],
    props: () => {
      const notes = "M-39 17V-8l17-5v25M-39-3l17-5";
      const heads = (grow, colour) => [
        oval(-42.5, 18, 5 + grow, 4 + grow, colour),
        oval(-25.5, 13, 5 + grow, 4 + grow, colour),
      ];
      return placed({ y: -14, x: 1 }, heads(2, WHITE), mark(notes, "#7a1fc2"), heads(0, "#7a1fc2"));
    },
  },
  scratch: {
    tilt: -10,
    eyes: () => [eye(-12, 2, -2), eye(12, 2, -2), stroke("m-18-9 11-4M7-12l11 2", 2.2)],
    mouth: () => stroke("M-10 20q3-4 6.5 0t7 0 6.5 0"),
    props: (skin) => [
      mark("m-26-36 5-8 4 8 5-9 4 8", INK, 2.4),
      openHand(skin, { x: 22, y: -29, turn: -115, scale: 1.1 }),
    ],
  },
  puff: {
    eyes: () => [wideEye(-11, 6, 0, 0), wideEye(11, 6, 0, 0)],
    mouth: (skin) => [
      mirrored(
        area("M12 4C24-6 45 0 45 17S22 39 9 29", skin, edge(2)),
        dot(28, 17, 11, PINK, { opacity: 0.85 }),
        line("M31 7q6 2 7 8", WHITE, 2.6),
        stroke("M8 14q-4 6 0 11", 2),
      ),
      stroke("M-5 19.5H5", 3),
    ],
  },
  roll: {
    eyes: () => [wideEye(-12.5, 12, 3, -8), wideEye(12.5, 12, 3, -8)],
    mouth: () => stroke("M-9 23q9-5 18-1", 3),
    props: () => mark("M-31-22C-20-46 18-46 30-24m-12-2 13 4 2-13", "#0b8a4b", 4.4),
  },
};
