/** The coach's explanations, put together as `coach/wording.py` does it for the terminal. */

import { cardName, suitName } from "../../lib/card-names.js";
import { el } from "../../lib/dom.js";
import { catalogue, fill, listOf } from "../../lib/i18n.js";
import { chip } from "../../lib/icons.js";
import { seatName } from "../../lib/seat-names.js";

/** @import { Contrast, Reason } from "../../lib/api-types.js" */
/** @typedef {{seats: {kind: string, name: string | null}[]}} Table */
/**
 * A hint (`cards`, `other`), a verdict (`best`, `chosen`) or a puzzle's answer (`best`, `other`).
 * @typedef {object} Advice
 * @property {Reason | null} reason
 * @property {Contrast[]} [contrast]
 * @property {number | null} [moon]
 * @property {string[]} [best]
 * @property {string[]} [cards]
 * @property {string[]} [chosen]
 * @property {string[] | null} [other]
 */
/** @typedef {{brief?: boolean}} Options `brief` keeps to the leading contrast. */

const MOON_IN_SIGHT = 0.25;
// Names are cleaned of control characters, so none can pass for a card.
const MARK = "\u0001";

/**
 * With the cards by name, to be spoken. Empty if there is nothing to say.
 * @param {Advice} advice
 * @param {Table} table
 * @param {Options} [options]
 */
export function explanation(advice, table, options) {
  return sentences(advice, table, cardName, options);
}

/**
 * With the cards as chips, to be shown.
 * @param {Advice} advice
 * @param {Table} table
 * @param {Options} [options]
 * @returns {(string | HTMLElement)[]}
 */
export function explanationNodes(advice, table, options) {
  const text = sentences(advice, table, (card) => MARK + card + MARK, options);
  // A card keeps the stop or comma after it on its own line.
  const parts = text.split(new RegExp(`${MARK}(..)${MARK}([.,:;]?)`));
  return parts.flatMap((part, at) => {
    if (at % 3 === 0) return part || [];
    if (at % 3 === 2) return [];
    const card = el("span", { role: "img", "aria-label": cardName(part) }, chip(part));
    return el("span", { class: "card-in-text" }, card, parts[at + 1]);
  });
}

/**
 * @param {Advice} advice
 * @param {Table} table
 * @param {(card: string) => string} name
 * @param {Options} [options]
 */
function sentences(advice, { seats }, name, { brief = false } = {}) {
  const best = advice.best ?? advice.cards ?? [];
  const other = advice.chosen ?? advice.other ?? [];
  const cards = {
    cards: listOf(best.map(name)),
    best: listOf(best.filter((card) => !other.includes(card)).map(name)),
    other: listOf(other.filter((card) => !best.includes(card)).map(name)),
  };
  const variant = best.length > 1 ? "pass" : other.length ? "" : "all";

  /**
   * Empty for a code that only a newer page knows.
   * @param {string} code
   * @param {string} variant
   * @param {{card?: string, suit?: string, seat?: number, points?: number, count?: number}} facts
   * @param {Record<string, string | number>} words
   */
  function sentence(code, variant, { card, suit, seat, count = 1, points: n = count }, words) {
    const forms = catalogue.reasons[`${code}/${variant}`] ?? catalogue.reasons[code] ?? [""];
    // Never "You": a reason is about another seat, and speaks to the one that is deciding.
    const who = seat !== undefined && seats[seat] ? seatName({ seat: null, seats }, seat) : "";
    const facts = { n, name: who, card: card ? name(card) : "", suit: suit ? suitName(suit) : "" };
    return fill(forms[catalogue.plural(n)] ?? forms.at(-1), { ...facts, ...words });
  }

  const { reason, contrast = [] } = advice;
  const told = contrast.slice(0, brief ? 1 : undefined);
  const said = told.map((each) => {
    const { n, ...rest } = oddsOf(each);
    const odds = sentence("odds", variant, { points: n }, { ...cards, ...rest });
    return sentence(each.what, each.side ? "side" : "", each, { odds });
  });
  if (reason && reason.code !== contrast[0]?.what) {
    said.unshift(sentence(reason.code, variant, reason, cards));
  }
  const moon = advice.moon ?? 0;
  if (moon >= MOON_IN_SIGHT && told.every(({ what }) => what !== "moon_for")) {
    said.push(sentence("moon", "", { points: Math.round(moon * 10) }, {}));
  }
  return said.filter(Boolean).join(" ");
}

/**
 * In tenths, unless that would blur the difference or make a rare thing look impossible.
 * @param {Contrast} contrast
 */
function oddsOf({ best, other }) {
  const isRare = [best, other].map((s) => Math.min(s, 1 - s)).some((s) => s > 0.02 && s < 0.05);
  const of = Math.abs(best - other) < 0.15 || isRare ? 100 : 10;
  return { n: Math.round(best * of), m: Math.round(other * of), of };
}
