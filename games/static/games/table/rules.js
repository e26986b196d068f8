// The rules, as a table offers them.

import { h, link } from "../kit/dom.js";

/** It opens a new tab, so that the reader keeps their seat. */
export const rulesLink = ({ rules_url }) =>
  link("How to play", rules_url, "", { target: "_blank" });

export const houseRules = (config) => [
  h(
    "ul.sentences",
    config.house_rules.map((rule) => h("li", rule)),
  ),
  rulesLink(config),
];
