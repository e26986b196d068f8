// The parts of which a face is made. A code has a letter for each part, in the order of PARTS: "a"
// is its first choice. Codes are stored, so add only at the end of a list, here and in faces.py.

import { HAIR } from "./hair.js";
import { area, CLARET, dot, edge, GOLD, INK, line, mirrored, OUTLINE, WHITE } from "./svg.js";

const nothing = () => null;
const colours = (list) => list.split(" ").map((digits) => `#${digits}`);

const JAW = "24 14 20 16 17 18 14 32-14 32-17 18-20 16-24 14-28 3Z";
const beard = (depth, colour, more = OUTLINE) =>
  area(`M-28 3C-29 ${depth} 29 ${depth} 28 3 ${JAW}`, colour, more);
const moustache = (colour) => mirrored(area("M0 11q9-4 15 3.5-9 1-15-1Z", colour, edge(1)));

const frames = (path, colour) => () => mirrored(line(`${path}M0-2h3M21-3l7-2`, colour, 1.8));
const ROUND = "M3 0a9 8.2 0 1 0 18 0A9 8.2 0 1 0 3 0";
const SQUARE = "M3-7.5h18V3q0 5-5 5H8Q3 8 3 3Z";

const freckles = () => mirrored(line("M14 10h0m5-1h0m-2 4h0", "#7a3f1a", 1.8));
const wrinkles = () =>
  mirrored(line("M15 12q3 3 2.5 7M21 1l3 1.5M21 4l2.5 2.5", INK, 1, { opacity: 0.4 }));
const pearls = () => mirrored(dot(29, 12, 3, WHITE, edge(1)));
const hoops = () => mirrored(dot(29, 14, 4.5, "none", edge(2.2, GOLD)));
const hearingAid = () => line("M31-5q6 3 3 11", "#8d99a6", 3.2);

const collar = () => mirrored(area("M0 40l11-9 6 5-8 10Z", WHITE, edge(1.2)));

export const PARTS = {
  // No darker, or the ink of a wink would be lost.
  skin: colours("fadcc4 f6d3b8 f0cb9f e8b58c d9a273 c4895a a56c45 8a5836"),
  hair: Object.values(HAIR),
  hairColour: colours("241c18 4a2e22 7d4e2a cf5f24 eec45e a9a9b0 ecebe8 d9669b 4f86c6"),
  beard: [
    nothing,
    (colour) => beard(41, colour, { opacity: 0.35 }),
    moustache,
    (colour) => area("M-9 28q9 3 18 0Q8 41 0 41t-9-13Z", colour, OUTLINE),
    (colour) => beard(46, colour),
    (colour) => [beard(57, colour), moustache(colour)],
  ],
  glasses: [
    nothing,
    frames(ROUND, INK),
    frames(SQUARE, INK),
    frames(ROUND, CLARET),
    frames(SQUARE, "#1558c0"),
    frames("M3-4q8-6 21-4Q22 8 11 8 3 7 3-4Z", "#7a1fc2"),
  ],
  detail: [
    nothing,
    freckles,
    wrinkles,
    pearls,
    hoops,
    () => [wrinkles(), pearls()],
    () => [wrinkles(), hearingAid()],
  ],
  clothes: [
    nothing,
    collar,
    () => line("M-25 39h50M-16 44.5h32", WHITE, 2.4),
    () => area("M-19 29q19 10 38 0l1 7q-6 4-10 4l1 7H3V42q-14 0-23-6Z", GOLD, edge(1.2)),
    () => [collar(), area("M0 39l3 3-1 2 2 4.5h-8l2-4.5-1-2Z", CLARET, edge(1))],
    () => mirrored(area("m0 40 11-6v12Z", CLARET, edge(1.2, WHITE))),
    () => mirrored([0, 5, 9.5, 13].map((x) => dot(x, 43 - x ** 2 / 20, 2.5, WHITE, edge(0.8)))),
  ],
  cloth: colours("7a4b9c 1f6f8b 2f7d5b 7b5a3a e0a526 a3262a 1f929b 3b4a63 d1495b e07b39"),
  wall: colours("d9cdea f6dfa4 c5e3cf c9dcec f7cdb9 bfe2e2 f5d5dd dfe5b8"),
};

/** The people of the rules pages, who also play the bots. */
export const CHARACTERS = [
  "bjgadfaaa",
  "gaaeaaabb",
  "akdaabacc",
  "dsgcacbdd",
  "hoaaaeaje",
  "ccaacabff",
  "etaaaaagg",
  "fqfabcfhh",
  "bgeaaagid",
  "fuffaaabb",
  "dhcaaacef",
  "enbaaaaje",
];

/** The parts that a code names. */
export const character = (code) =>
  Object.fromEntries(
    Object.entries(PARTS).map(([part, choices], place) => [
      part,
      choices[Number.parseInt(code[place], 36) - 10] ?? choices[0],
    ]),
  );
