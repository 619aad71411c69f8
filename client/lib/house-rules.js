import { catalogue, t, tn } from "./i18n.js";

/** @import { Rules } from "./api-types.js" */

/**
 * How a table differs from the standard game, a sentence for each rule.
 * @param {Rules} rules only the keys that are not at their defaults
 * @returns {string[]}
 */
export function ruleDifferences(rules) {
  const chosen = /** @type {Record<string, unknown>} */ (rules);
  const sentences = Object.entries(catalogue.houseRules)
    .map(([key, choices]) => choices[String(chosen[key])])
    .filter(Boolean);
  return rules.hands || rules.target ? [...sentences, lengthOfGame(rules)] : sentences;
}

/** @param {Rules} rules with `hands` or a `target` */
export function lengthOfGame({ hands, target = 0 }) {
  if (hands) return tn("The game lasts {n} hand.", "The game lasts {n} hands.", hands);
  return t("The game ends when someone reaches {n} points.", { n: target });
}

/**
 * The name of the preset that these rules are, or "House rules".
 * @param {Rules} rules
 */
export function rulesName(rules) {
  return (
    catalogue.presets.find((preset) => sameRules(preset.rules, rules))?.name ?? t("House rules")
  );
}

/**
 * @param {Rules} one
 * @param {Rules} other
 */
export function sameRules(one, other) {
  return String(Object.entries(one).sort()) === String(Object.entries(other).sort());
}
