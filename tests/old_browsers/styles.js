// The features that a style sheet uses.

import { parse, walk } from "css-tree";
import { byName, data, likeliest } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const FUNCTIONS = byName([types, properties["grid-template-columns"]], 3);

function unit(name) {
  if (name.startsWith("cq")) return types.length.container_query_length_units;
  if (/^[dsl]v/.test(name)) return types.length.viewport_percentage_units_dynamic;
  return types.length[name];
}

function featureOf(node, { declaration, rule }) {
  const property = declaration?.property;
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, atRules[node.name]];
    case "FeatureRange":
      return ["a range in a query", atRules.media.range_syntax];
    case "Rule":
      return rule && ["nesting", selectors.nesting];
    case "NestingSelector":
      return ["nesting", selectors.nesting];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${node.name}`, selectors[node.name]];
    case "Declaration":
      return [node.property, properties[node.property]];
    case "Identifier":
      return [`${property}: ${node.name}`, properties[property]?.[node.name]];
    case "Operator":
      return (
        property === "content" && ["content with alternative text", properties.content.alt_text]
      );
    case "Function":
      return [`${node.name}()`, likeliest(FUNCTIONS.get(node.name))];
    case "Dimension":
      return [node.unit, unit(node.unit)];
    default:
      return null;
  }
}

/** @returns {{name: string, feature: ?object, line: number}[]} */
export function usedByStyles(source) {
  const uses = [];
  const onParseError = ({ line }) =>
    uses.push({ name: "nesting, or a syntax error", feature: selectors.nesting, line });
  const sheet = parse(source, { positions: true, parseCustomProperty: true, onParseError });
  walk(sheet, function (node) {
    const [name, feature] = featureOf(node, this) || [];
    if (feature) uses.push({ name, feature, line: node.loc.start.line });
  });
  return uses;
}
