// Small pieces of English.

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "Ann, Bo and Cy"; as a "disjunction", "Ann, Bo or Cy". */
export const listed = (items, type) => new Intl.ListFormat("en-GB", { type }).format(items);

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "+3", "0" or "−5". */
export const signed = (number) => (number > 0 ? `+${number}` : `${number}`.replace("-", "−"));

/** 0, 1, … up to but not including `length`. */
export const range = (length) => Array.from({ length }, (_, index) => index);
