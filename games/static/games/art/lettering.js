// Our own lettering, so that a card looks the same whatever fonts a phone has.

import { group, line } from "./svg.js";

const HEIGHT = 32;

// Each glyph is its width and the path of the pen.
const GLYPHS = {
  0: [18, "M9 0C3 0 0 6 0 16s3 16 9 16 9-6 9-16S15 0 9 0Z"],
  1: [6, "M0 4 6 0v32"],
  2: [20, "M1 6c1-4 5-6 9-6 6 0 9 4 9 8 0 9-16 14-18 24h19"],
  3: [20, "M1 4c2-3 5-4 9-4 11 0 12 15-1 15 15 0 14 17 1 17-4 0-8-1-10-5"],
  4: [21, "M16 32V0L0 23h21"],
  5: [20, "M18 0H4L2 14c8-4 18-1 18 8 0 11-14 13-20 6"],
  6: [20, "M16 1C6-2 0 6 0 20c0 8 4 12 10 12s10-4 10-10C20 10 2 9 0 21"],
  7: [20, "M0 0h20C13 9 9 19 8 32"],
  8: [20, "M10 15C-1 14-1 0 10 0s11 14 0 15c-13 1-14 17 0 17s13-16 0-17Z"],
  9: [20, "M4 31c10 3 16-5 16-19C20 4 16 0 10 0S0 4 0 10c0 12 18 13 20 1"],
  A: [22, "M0 32 11 0l11 32M4 23h14"],
  B: [19, "M0 15h9c12 0 11-15 0-15H0v32h10c12 0 13-17-1-17"],
  D: [20, "M0 0v32h6c19 0 19-32 0-32Z"],
  E: [17, "M17 0H0v32h17M0 16h14"],
  I: [0, "M0 0v32"],
  J: [18, "M9 0h9v22c0 13-17 13-18 2"],
  K: [20, "M0 0v32M19 0 0 20m7-6 13 18"],
  L: [17, "M0 0v32h17"],
  M: [26, "M0 32V0l13 22L26 0v32"],
  N: [20, "M0 32V0l20 32V0"],
  O: [22, "M11 0C4 0 0 6 0 16s4 16 11 16 11-6 11-16S18 0 11 0Z"],
  P: [19, "M0 32V0h9c13 0 13 19 0 19H0"],
  Q: [22, "M11 0C4 0 0 6 0 16s4 16 11 16 11-6 11-16S18 0 11 0Zm1 23 10 12"],
  R: [19, "M0 32V0h9c13 0 13 18 0 18H0m9 0 10 14"],
  S: [19, "M18 4C12-3 1-1 1 8c0 10 18 6 18 16C19 34 5 34 0 27"],
  U: [20, "M0 0v21c0 15 20 15 20 0V0"],
  W: [32, "m0 0 7 32 9-27 9 27 7-32"],
};

/** A word centred on `x` with its top at `y`, squeezed if it would be wider than `widest`. */
export function lettering(text, { x, y, height, colour, widest = Infinity, weight = 6.5 }) {
  const gap = weight + 3.5;
  let width = -gap;
  const letters = [...String(text)].map((letter) => {
    const [advance, path] = GLYPHS[letter];
    const left = width + gap;
    width = left + advance;
    return line(path, colour, weight, { transform: `translate(${left})` });
  });
  const tall = height / (HEIGHT + weight);
  const wide = Math.min(tall, widest / (width + weight));
  const corner = `${x - (width * wide) / 2} ${y + (weight * tall) / 2}`;
  return group({ transform: `translate(${corner}) scale(${wide} ${tall})` }, letters);
}
