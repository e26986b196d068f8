// What the oldest supported browsers lack, according to MDN's compatibility data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

// Every iPhone and iPad that runs iOS 15 can have 15.8, so its first three releases are left out.
const OLDEST = { safari_ios: 15.4, chrome: 100, chrome_android: 100, firefox: 115 };

const version = (text) => Number.parseFloat(`${text}`.replace("≤", ""));

function holds(statement, oldest) {
  const { version_added, version_removed, flags, prefix, alternative_name } = statement;
  if (flags || prefix || alternative_name || version(version_removed) <= oldest) return false;
  return version(version_added) <= oldest;
}

/** The browsers that lack a feature. One that the data does not know is lacked by none. */
export function lacking(feature) {
  const support = feature?.__compat?.support ?? {};
  return Object.entries(OLDEST)
    .filter(
      ([name, oldest]) => support[name] && ![support[name]].flat().some((s) => holds(s, oldest)),
    )
    .map(([name, oldest]) => `${name} ${oldest}`);
}

/** By name, every feature in these trees, down to `depth`. */
export function byName(trees, depth, found = new Map()) {
  for (const [key, feature] of trees.flatMap(Object.entries)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    if (feature.__compat) found.set(name, [...(found.get(name) ?? []), feature]);
    if (depth > 1) byName([feature], depth - 1, found);
  }
  return found;
}

/** Of features that share a name, the most widely supported: which one is meant cannot be told. */
export const likeliest = (features = []) =>
  [...features].sort((one, other) => lacking(one).length - lacking(other).length)[0];
