// Hair and hats, drawn about the middle of a head 56 wide and 62 high. Each is given the colours of
// the hair and the clothes. `behind` goes under the head, and `front` over it but above the brows.

import { area, BRASS, dot, edge, INK, line, mirrored, OUTLINE, WHITE } from "./svg.js";

const lock = (path, colour) => area(path, colour, OUTLINE);
const curls = (colour, radius, ...centres) =>
  mirrored(centres.map(([x, y]) => dot(x, y, radius, colour, OUTLINE)));
const crease = (path) => line(path, INK, 1.4, { opacity: 0.5 });
const shine = () => line("M-12-25q6-3 12-2.5", WHITE, 2.5, { opacity: 0.45 });
const temples = (hair) => mirrored(lock("M21-19h9q3 10-3 17-1-9-6-17Z", hair));
const parted = (hair) => lock("M-29-2C-36-46 36-46 29-2 26-19 12-19 0-27-12-19-26-19-29-2Z", hair);
const swept = (hair) => lock("M-29 2C-42-48 42-48 29 2 27-12 22-19 12-26 2-18-26-28-29 2Z", hair);
const long = (hair) =>
  lock("M0-38C-46-38-32 10-38 30q4 9 18 10h40q14-1 18-10C32 10 46-38 0-38Z", hair);
const halo = (hair) => [
  curls(hair, 10, [0, -36], [15, -34], [27, -25], [33, -11], [32, 4]),
  dot(0, -8, 36, hair),
];
const flower = () => [
  [-24, -33, -18, -28, -21, -21, -28, -22, -30, -29].map(
    (x, at, all) => at % 2 === 0 && dot(x, all[at + 1], 4, WHITE, edge(0.8)),
  ),
  dot(-24, -26.5, 3, BRASS),
];

export const HAIR = {
  short: { front: (hair) => lock("M-28-5C-35-47 35-47 28-5l-5-15q-23-6-46 0Z", hair) },
  swept: { front: swept },
  quiff: {
    front: (hair) =>
      lock(
        "M-28-3c-7-15-4-26 3-29C-18-47 8-41 20-45q2 5-1 9C33-32 33-16 28-3l-5-18C8-18-8-27-22-21Z",
        hair,
      ),
  },
  tousled: {
    front: (hair) =>
      lock(
        "M-28-3q-7-14-1-24l-4-6 10-1 1-9 10 4 7-8 7 7 11-5 2 8 12-1-2 9q9 10 3 26l-5-18-8-4-5 4-9-5-7 5-8-4-9 5Z",
        hair,
      ),
  },
  curls: {
    front: (hair) => [
      curls(hair, 6.5, [29, -12], [27, -22]),
      curls(hair, 8, [19, -30], [7, -34]),
      area("M-25-23Q0-46 25-23q-6 5-12-1-6 6-13 0-7 6-13 0-6 6-12 1Z", hair),
    ],
  },
  halo: {
    behind: halo,
    front: (hair) => area("M-29-8C-30-43 30-43 29-8 20-29-20-29-29-8Z", hair),
  },
  bob: {
    behind: (hair) => lock("M0-38C-38-38-39 0-38 20q1 9 14 9h48q13 0 14-9C39 0 38-38 0-38Z", hair),
    front: (hair) => [
      area("M-30-4C-34-44 34-44 30-4 25-10 23-15 22-20H-22c-1 5-3 10-8 16Z", hair),
      line("M-28-5q5-6 6-15h44q1 9 6 15M-8-20l1-7m15 7-1-7", INK, 1.4),
    ],
  },
  "bobble hat": {
    front: (hair, cloth) => [
      temples(hair),
      dot(0, -44, 5.5, WHITE, OUTLINE),
      lock("M-28-24c2-25 54-25 56 0Z", cloth),
      lock("M-30-27q30-9 60 0v9q-30-8-60 0Z", "#f3e6c8"),
    ],
  },
  beret: {
    front: (hair, cloth) => [
      temples(hair),
      line("M2-40l2-6", INK, 3),
      lock("M-27-19C-52-30-8-48 18-39q22 8 9 20-27-7-54 0Z", cloth),
    ],
  },
  bun: { behind: (hair) => dot(0, -37, 11, hair, OUTLINE), front: parted },
  plaits: { behind: (hair) => curls(hair, 6.5, [32, 35], [31, 26], [29, 16]), front: swept },
  ponytail: {
    behind: (hair, cloth) => [
      lock("M20-30C46-44 48-8 42 6q-2 9 2 16C26 16 34-8 20-30Z", hair),
      dot(26, -28, 5, cloth, OUTLINE),
    ],
    front: parted,
  },
  long: { behind: long, front: parted },
  flower: { behind: long, front: (hair) => [swept(hair), flower()] },
  headband: {
    behind: halo,
    front: (_, cloth) => lock("M-28-10C-28-42 28-42 28-10 18-30-18-30-28-10Z", cloth),
  },
  locs: {
    behind: (hair) => {
      const strands = "M14-31Q38-26 38 18M12-28Q33-16 32 28M20 0q6 18 4 34";
      return mirrored(line(strands, INK, 8.5), line(strands, hair, 5.5));
    },
    front: (hair) => [parted(hair), mirrored(crease("M4-33q14 2 21 15"))],
  },
  receding: { front: (hair) => [mirrored(lock("M23-19q13 1 8 15l-4 2Z", hair)), shine()] },
  bald: { front: shine },
  "flat cap": {
    front: (hair) => [
      temples(hair),
      lock("M-31-20C-42-46 42-46 31-20Z", "#77795a"),
      lock("M-30-19q30-16 60 0-30-3-60 0Z", "#565840"),
    ],
  },
  headscarf: {
    front: (_, cloth) => [
      lock(
        "M0-39c-44 0-42 56-24 72Q0 54 24 33C42 17 44-39 0-39ZM0-26C36-24 33 28 0 31-33 28-36-24 0-26Z",
        cloth,
      ),
      crease("M-20 31Q4 45 27 20M0-26q12-6 23 0"),
    ],
  },
  turban: {
    front: (_, cloth) => [
      lock("M-29-2C-46-34-14-46 0-46S46-34 29-2Q24-21 0-26-24-21-29-2Z", cloth),
      crease("M0-26q12-8 23-12M-32-14Q-14-36 12-44M32-14Q24-27 10-32"),
    ],
  },
};
