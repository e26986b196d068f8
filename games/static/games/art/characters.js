// The people round the table. Each is drawn about the middle of a head 56 wide and 62 high.
// `behind` goes under the head and `front` over it; all keep the eyes and mouth clear for gestures.

import { area, BRASS, CLARET, dot, edge, GOLD, INK, line, mirrored, WHITE } from "./svg.js";

export const OUTLINE = edge(1.6);

const hair = (path, colour) => area(path, colour, OUTLINE);
const curls = (colour, radius, ...centres) =>
  mirrored(centres.map(([x, y]) => dot(x, y, radius, colour, OUTLINE)));
const roundGlasses = (colour) =>
  mirrored(dot(12, -1, 9.5, "none", edge(2, colour)), line("M0-3l2.5 1M22-3l6-2", colour, 2));
const squareGlasses = (colour) =>
  mirrored(line("M0-4h3m0-4h19v10q0 5-5 5H8Q3 7 3 2Zm19 3h6", colour, 2.2));
const earrings = (colour) => mirrored(dot(29, 12, 3, colour, edge(1)));
const wrinkles = () => mirrored(line("M14 12q3 3 2.5 7", INK, 1, { opacity: 0.35 }));

export const CHARACTERS = [
  {
    // A silver bun and round glasses
    skin: "#f6d3b8",
    wall: "#d9cdea",
    top: "#7a4b9c",
    behind: () => dot(0, -37, 11, "#dcdce2", OUTLINE),
    front: () => [
      hair("M-29-2C-36-44 36-44 29-2 26-16 10-18 0-26-10-18-26-16-29-2Z", "#dcdce2"),
      wrinkles(),
      roundGlasses(CLARET),
      earrings(WHITE),
    ],
  },
  {
    // A close crop and a short beard
    skin: "#a56c45",
    wall: "#f6dfa4",
    top: "#1f6f8b",
    front: () => [
      hair("M-28-5C-35-47 35-47 28-5l-5-15q-23-6-46 0Z", "#241c18"),
      hair(
        "M-28 3C-28 46 28 46 28 3 24 14 20 16 17 18 14 32-14 32-17 18-20 16-24 14-28 3Z",
        "#241c18",
      ),
    ],
  },
  {
    // Red plaits and freckles
    skin: "#fadcc4",
    wall: "#c5e3cf",
    top: "#2f7d5b",
    behind: () => curls("#cf5f24", 6.5, [32, 35], [31, 26], [29, 16]),
    front: () => [
      hair("M-29 2C-42-48 42-48 29 2 27-10 20-17 12-24 2-16-20-22-29 2Z", "#cf5f24"),
      mirrored(line("M14 9h0m5-1h0m-2 4h0", "#b5652f", 1.8)),
    ],
  },
  {
    // A flat cap and a white moustache
    skin: "#efbf9c",
    wall: "#c9dcec",
    top: "#7b5a3a",
    front: () => [
      mirrored(
        hair("M22-18h9q3 10-4 17Z", WHITE),
        area("M0 10q10-4 16 6-10 2-16-2Z", WHITE, edge(1.1)),
      ),
      hair("M-31-19C-42-45 42-45 31-19Z", "#77795a"),
      hair("M-30-18q30-16 60 0-30-3-60 0Z", "#565840"),
    ],
  },
  {
    // A halo of curls and gold earrings
    skin: "#96603d",
    wall: "#f7cdb9",
    top: "#e0a526",
    behind: () => [
      curls("#2a1d1a", 10, [0, -36], [15, -34], [27, -25], [33, -11], [32, 4]),
      dot(0, -8, 36, "#2a1d1a"),
    ],
    front: () => [
      area("M-28-10C-26-41 26-41 28-10 16-29-16-29-28-10Z", "#e0662f", OUTLINE),
      earrings(GOLD),
    ],
  },
  {
    // A black quiff and square glasses
    skin: "#f0cb9f",
    wall: "#bfe2e2",
    top: CLARET,
    front: () => [
      hair(
        "M-28-3c-7-15-4-26 3-29C-18-47 8-41 20-45q2 5-1 9C33-32 33-16 28-3l-5-17C8-16-8-26-21-21Z",
        "#23232b",
      ),
      squareGlasses("#23232b"),
    ],
  },
  {
    // A teal headscarf
    skin: "#d9a273",
    wall: "#f5d5dd",
    top: "#17727a",
    front: () => [
      hair(
        "M0-39c-44 0-42 56-24 72Q0 54 24 33C42 17 44-39 0-39ZM0-26C34-20 32 28 0 31-32 28-34-20 0-26Z",
        "#1f929b",
      ),
      line("M-20 31Q4 45 27 20M0-26q12-6 23 0", "#11565c", 1.4),
    ],
  },
  {
    // A bald head and a bow tie
    skin: "#c68b5e",
    wall: "#dfe5b8",
    top: "#3b4a63",
    front: () => [
      mirrored(
        hair("M23-19q13 1 8 15l-4 2Z", "#c9c9c9"),
        area("m0 40 11-6v12Z", CLARET, edge(1.2)),
      ),
      line("M-12-25q6-3 12-2.5", WHITE, 2.5, { opacity: 0.45 }),
      wrinkles(),
      roundGlasses(INK),
    ],
  },
  {
    // A fair bob
    skin: "#f8d5bd",
    wall: "#c8d2f0",
    top: "#d1495b",
    behind: () => hair("M0-38C-38-38-39 0-38 20q1 9 14 9h48q13 0 14-9C39 0 38-38 0-38Z", "#eec45e"),
    front: () => [
      area("M-30-4C-34-44 34-44 30-4 24-10 22-15 21-19H-21c-1 4-3 9-9 15Z", "#eec45e"),
      line("M-28-5q6-6 7-14h42q1 8 7 14M-8-19l1-7m15 7-1-7", INK, 1.4),
    ],
  },
  {
    // A turban and a grey beard
    skin: "#c4895a",
    wall: "#f3e2c0",
    top: "#4b6b46",
    front: () => [
      hair(
        "M-28 3C-31 54 31 54 28 3 24 14 20 16 17 18 14 32-14 32-17 18-20 16-24 14-28 3Z",
        "#b9b9bd",
      ),
      hair("M-29-2C-46-34-14-46 0-46S46-34 29-2Q20-18 0-24-20-18-29-2Z", "#2b4c9b"),
      line("M0-24q12-9 23-14M-32-14Q-14-34 12-44M32-14Q24-25 10-30", "#16295c", 1.4),
    ],
  },
  {
    // A bobble hat
    skin: "#e8b58c",
    wall: "#d3e8f3",
    top: "#54585f",
    front: () => [
      mirrored(hair("M18-18h12q3 10-3 16-1-8-9-16Z", "#6b4226")),
      dot(0, -43, 5.5, WHITE, OUTLINE),
      hair("M-28-22c2-26 54-26 56 0Z", "#d9822b"),
      hair("M-30-25q30-9 60 0v9q-30-8-60 0Z", "#f0b24a"),
    ],
  },
  {
    // Long dark hair with a flower in it
    skin: "#dfae82",
    wall: "#e6d3c1",
    top: "#e07b39",
    behind: () =>
      hair("M0-38C-46-38-32 10-38 30q4 9 18 10h40q14-1 18-10C32 10 46-38 0-38Z", "#3a2420"),
    front: () => [
      area("M-30 2C-36-46 36-46 30 2 24-14 2-15-8-26-14-16-26-14-30 2Z", "#3a2420"),
      ...[
        [-24, -31],
        [-18, -26],
        [-21, -19],
        [-28, -20],
        [-30, -27],
      ].map(([x, y]) => dot(x, y, 4, WHITE)),
      dot(-24, -24.5, 3, BRASS),
    ],
  },
];
