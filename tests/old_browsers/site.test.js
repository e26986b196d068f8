import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { usedByScript } from "./scripts.js";
import { usedByStyles } from "./styles.js";
import { lacking } from "./support.js";

const ROOT = new URL("../../", import.meta.url);
const READERS = { css: usedByStyles, js: usedByScript };

// A browser that lacks one of these does without, and nothing is lost but polish.
const OPTIONAL = [
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "@page",
  "accent-color",
  "align-content", // "start" and "end" came late to flex boxes, but are used on grids
  "animation-timeline",
  "break-after",
  "cursor",
  "forced-color-adjust",
  "mask-image",
  "overflow-anchor",
  "overscroll-behavior",
  "print-color-adjust",
  "scroll()",
  "text-wrap",
  "user-select", // always given with its prefix too
  "wakeLock", // asked for only where it exists
  "zoom",
  // The page that offers push looks for it first, and says what is needed.
  ...["Notification", "permission", "requestPermission"],
  ...["pushManager", "getSubscription", "showNotification"],
];

function faults(kind, source) {
  return READERS[kind](source)
    .filter(
      ({ name, feature }) => lacking(feature).length && !OPTIONAL.includes(name.split(": ")[0]),
    )
    .map(({ name, feature, line }) => `${line}: ${name} is not in ${lacking(feature).join(", ")}`);
}

for (const folder of ["clubs/static/", "games/static/"]) {
  for (const kind of Object.keys(READERS)) {
    test(`the ${kind} in ${folder} works in the oldest browsers`, () => {
      const files = readdirSync(new URL(folder, ROOT), { recursive: true })
        .filter((file) => file.endsWith(`.${kind}`))
        .map((file) => folder + file);
      const found = files.flatMap((file) =>
        faults(kind, readFileSync(new URL(file, ROOT), "utf8")).map((fault) => `${file}:${fault}`),
      );
      assert.ok(files.length);
      assert.equal(found.join("\n"), "");
    });
  }
}

const TOO_NEW = {
  css: [
    "a { --u: min(1cqw, 2px) }",
    "a { height: 100dvh }",
    "a:has(b) { color: red }",
    "a { color: light-dark(red, blue) }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { translate: 1px }",
    "a { overflow: clip }",
    "a { grid-template-columns: subgrid }",
    'a::after { content: "x" / "" }',
    "a { b { color: red } }",
    "a { &:hover { color: red } }",
    "@media (width < 1px) { a { color: red } }",
    "@container (min-width: 1px) { a { color: red } }",
  ],
  js: [
    "a.toSorted()",
    "a.toReversed()",
    "a.with(0, 1)",
    "a.union(b)",
    "a.checkVisibility()",
    "Object.groupBy(a, b)",
    "URL.canParse(a)",
    "new CompressionStream()",
    "requestIdleCallback(a)",
    "/(?<=a)b/",
    "class A { static {} }",
    'a.closest("b:has(c)")',
  ],
};

for (const [kind, sources] of Object.entries(TOO_NEW)) {
  for (const source of sources) {
    test(`${source} is caught`, () => assert.notDeepEqual(faults(kind, source), []));
  }
}
