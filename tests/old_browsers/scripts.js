// The features that a script uses. Types are unknown, so a member is judged by its name.

import { parse } from "acorn";
import { full } from "acorn-walk";
import { byName, data, likeliest } from "./support.js";

const { api, css, javascript } = data;
const MEMBERS = byName([...Object.values(api), ...Object.values(javascript.builtins)], 1);
const GLOBALS = byName([api, api.Window, javascript.builtins], 1);

// A single word, such as "move", is more likely the project's own, unless a common type has it.
const {
  Array: array,
  Object: object,
  Promise: promise,
  Set: set,
  String: string,
} = javascript.builtins;
const SINGLE_WORDS = byName([array, object, promise, set, string], 1);

function member(owner, name) {
  const known = javascript.builtins[owner]?.[name] ?? api[owner]?.[`${name}_static`];
  return known ?? likeliest((/[A-Z]/.test(name) ? MEMBERS : SINGLE_WORDS).get(name));
}

function* featuresOf(node) {
  if (node.type === "MemberExpression" && !node.computed && node.property.type === "Identifier") {
    yield [node.property.name, member(node.object.name, node.property.name)];
  } else if (node.type === "Identifier" && /[A-Z]/.test(node.name)) {
    yield [node.name, likeliest(GLOBALS.get(node.name))];
  } else if (node.type === "StaticBlock") {
    yield ["a static block", javascript.classes.static.initialization_blocks];
  } else if (/\(\?<[=!]/.test(node.regex?.pattern)) {
    yield ["a lookbehind", javascript.regular_expressions.lookbehind_assertion];
  } else if (typeof node.value === "string") {
    for (const [, name] of node.value.matchAll(/:([a-z-]+)/g))
      yield [`:${name}`, css.selectors[name]];
  }
}

/** Later syntax than 2022's is a SyntaxError, as it would be in the browser. */
export function usedByScript(source) {
  const uses = [];
  full(parse(source, { ecmaVersion: 2022, sourceType: "module", locations: true }), (node) => {
    for (const [name, feature] of featuresOf(node)) {
      if (feature) uses.push({ name, feature, line: node.loc.start.line });
    }
  });
  return uses;
}
