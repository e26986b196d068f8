// The court cards' portraits. Each is drawn about x = 0, in a niche 54 wide and 128 high.

import { pip } from "./suits.js";
import {
  area,
  BRASS,
  CLARET,
  dot,
  edge,
  GOLD,
  group,
  INK,
  line,
  mirrored,
  oval,
  placed,
  starPath,
  WHITE,
} from "./svg.js";

const NICHE = "M-27 134V33a27 27 0 0 1 54 0v101Z";
const ROBE = "M-27 134V98q3-11 19-15H8q16 4 19 15v36Z";
const OUTLINE = edge(1.1);

const SITTERS = {
  C: { skin: "#b97b52", hair: "#33241c", trim: "#2f7d5b" },
  D: { skin: "#f6d2b0", hair: "#b9592a", trim: "#e08a2e" },
  H: { skin: "#e9b98f", hair: "#6b4226", trim: "#28508c" },
  S: { skin: "#f3cfb3", hair: "#4a4a55", trim: "#5876b5" },
};

const head = (skin) => [
  area("M-6 72v13q6 7 12 0V72Z", skin, OUTLINE),
  area("M-15 46v14c0 12 8 19 15 19s15-7 15-19V46Z", skin, OUTLINE),
  mirrored(dot(9, 65, 3.4, CLARET, { opacity: 0.2 })),
  line("M.5 58 3 65q-2 1.5-4 .5", INK, 0.9),
];

const eyes = () => mirrored(oval(6.5, 58, 1.5, 2, INK), line("M3.5 53.5q4-2.5 7.5 0", INK, 1.1));

const badge = (suit, y) => [dot(0, y, 12, WHITE, edge(2, GOLD)), pip(suit, 0, y, 15)];

function king(suit, { skin, hair, trim }) {
  const beard = suit === "S" || suit === "H" ? "#ece8e0" : hair;
  return [
    area(ROBE, "currentColor", OUTLINE),
    area("M-10 86h20v48h-20Z", trim, OUTLINE),
    mirrored(
      area("M8 82q16 3 19 16-11 3-12 13v23H8Z", WHITE, OUTLINE),
      line("M15 90v3m6 1v2m-8 4v3m-1.5 25v3", INK, 1.7),
      area("M14 44c9 6 5 15 8 22 2 8-6 11-10 7Z", beard, OUTLINE),
    ),
    ...head(skin),
    area("M-15 61c-3 19 6 28 15 36 9-8 18-17 15-36-3 9-9 7-15 7s-12 2-15-7Z", beard, OUTLINE),
    oval(0, 73, 3.5, 2, CLARET),
    mirrored(
      area("M0 67c5-2 7 4 12 2-2 6-9 5-12 1Z", beard, OUTLINE),
      line("M4 79q1 5-1 9", BRASS, 0.8),
    ),
    eyes(),
    area("M-16 38c-2-22 34-22 32 0Z", CLARET, OUTLINE),
    area("m-17 46-4-23 12 11 9-16 9 16 12-11-4 23Z", GOLD, OUTLINE),
    area("M-18 42h36v7h-36Z", BRASS, OUTLINE),
    mirrored(dot(21, 22, 2.4, WHITE, OUTLINE), dot(10, 45.5, 1.7, WHITE)),
    dot(0, 16, 3, WHITE, OUTLINE),
    area("m0 30 3 5-3 5-3-5Z", CLARET),
    ...badge(suit, 114),
  ];
}

function queen(suit, { skin, hair, trim }) {
  return [
    area("M0 35c-20 0-22 16-21 28s-8 18-2 29h46c6-11-3-17-2-29S20 35 0 35Z", hair, OUTLINE),
    area(ROBE, "currentColor", OUTLINE),
    area("M-17 90-8 134H8l9-44Z", trim, edge(1.6, GOLD)),
    area("M-6 81-18 87q18 24 36 0L6 81Z", skin, OUTLINE),
    ...head(skin),
    area("M-6 83q6-3 12 0v6H-6Z", skin),
    line("M-9 84q9 15 18 0", WHITE, 3, { "stroke-dasharray": "0 3.4" }),
    mirrored(
      area("M0 43c3 6 10 8 15 16 5-10 2-21-15-22Z", hair),
      dot(16, 69, 2.2, GOLD, OUTLINE),
      line("m8 57 3-1", INK, 1),
    ),
    eyes(),
    area("M-4.5 70.5q3-2 4.5-.7 1.5-1.3 4.5.7-4.5 5.5-9 0Z", CLARET),
    area("m-14 42-5-15 9 6 1-10 5 8 4-12 4 12 5-8 1 10 9-6-5 15q-14-5-28 0Z", GOLD, OUTLINE),
    mirrored(dot(19, 26, 2, WHITE, OUTLINE), dot(9, 22, 2, WHITE, OUTLINE)),
    dot(0, 17, 2.4, WHITE, OUTLINE),
    dot(0, 35, 2.2, CLARET),
    ...badge(suit, 116),
  ];
}

function jack(suit, { skin, hair, trim }) {
  return [
    area(ROBE, trim, OUTLINE),
    area("M-14 86h28v48h-28Z", "currentColor", edge(1.6, GOLD)),
    mirrored(
      line("M21 100v9m0 7v11", WHITE, 2),
      area("M12 44c10 3 7 17 10 25-2 6-9 6-12 4Z", hair, OUTLINE),
    ),
    ...head(skin),
    mirrored(area("m0 88 7-8 10 5-7 11Z", WHITE, OUTLINE)),
    eyes(),
    line("M-4 71q4 3 8-.5", CLARET, 1.4),
    area("M5 36C0 20 6 11 19 13c-2 3 0 4-3 7 1 6-4 12-11 16Z", WHITE, OUTLINE),
    area("M-17 47c-14-9-3-19 14-18s31 8 20 17Z", "currentColor", OUTLINE),
    area("M-17 44q17-6 34-1v6q-17-4-34 2Z", GOLD, OUTLINE),
    line("M7 40Q6 24 14 17", BRASS, 1.2),
    dot(7, 41, 3, trim, OUTLINE),
    ...badge(suit, 114),
  ];
}

/** The king, queen or jack of a suit. */
export function court(rank, suit) {
  const sitter = { K: king, Q: queen, J: jack }[rank](suit, SITTERS[suit]);
  return placed({ x: 68 }, area(NICHE, "#f3e4bd"), sitter, line(NICHE, BRASS, 1.4));
}

/** Pam: a winking knave in cap and bells, in a ring of gold. */
export function pamPortrait(suit) {
  const purple = "#5b2a86";
  const { skin } = SITTERS.D;
  return placed(
    { x: 65 },
    placed({ y: 50 }, area(starPath(12, 32, 21), "#46296e")),
    dot(0, 50, 30, "none", { ...edge(1.6, GOLD), "stroke-dasharray": "0 4.71" }),
    area(ROBE, purple, edge(1.1, GOLD)),
    area("M0 83h8q16 4 19 15v36H0Z", CLARET, edge(1.1, GOLD)),
    ...head(skin),
    area("m-7 80-17 9 10 2-2 11 10-6 6 6 6-6 10 6-2-11 10-2-17-9q-7 7-14 0Z", WHITE, OUTLINE),
    area("M-8 44C-11 26-4 12 10 11 5 20 10 30 8 44Z", WHITE, OUTLINE),
    area("M0 46C-2 24-24 14-27 38c6-6 11-1 11 10Z", CLARET, OUTLINE),
    area("M0 46C2 24 24 14 27 38c-6-6-11-1-11 10Z", purple, OUTLINE),
    area("M-17 44q17-6 34 0v6q-17-5-34 0Z", BRASS, OUTLINE),
    group(OUTLINE, dot(-26, 41, 3.2, WHITE), dot(26, 41, 3.2, WHITE), dot(12, 12, 3.2, GOLD)),
    oval(-6.5, 58, 1.7, 2.3, INK),
    line("M-11 53q4-3 8-.5M3.5 59q3.5-3 7 0M4 54.5q4-1.5 7 .5", INK, 1.3),
    area("M-7.5 68.5q8 3 15-1c-2 10-13 10-15 1Z", WHITE, OUTLINE),
    ...badge(suit, 117),
  );
}
