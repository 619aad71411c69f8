/** What is wrong with a record, in the page's language. */

import { cardName } from "../../lib/card-names.js";
import { el } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";

/** @import { Facts, Fault } from "../../lib/api-types.js" */

/** @type {Record<string, string>} */
const CAUSES = {
  bad_record: t("This is not a hand record."),
  bad_rules: t("These rules do not go together."),
  bad_card: t("This is not a card."),
  bad_deal: t("The deal is not one whole deck, shared out evenly."),
  bad_pass: t("The pass is wrong."),
  bad_proof: t("The proof does not give this deal."),
  card_not_held: t("The seat whose turn it is does not hold this card."),
  must_lead_lowest_club: t("The first trick is led with the wrong card."),
  must_follow_suit: t("This card does not follow suit."),
  no_points_on_first_trick: t("This card puts points on the first trick."),
  hearts_not_broken: t("A heart is led before hearts are broken."),
  too_many_hands: t("There are too many hands. Send them in parts."),
};

/** @param {Fault} fault */
export function faultInWords({ line, at, error, message, facts }) {
  const place =
    typeof at !== "number"
      ? t("Line {line}", { line })
      : t("Line {line}, play {n}", { line, n: at + 1 });
  const headline = el("strong", { class: "problem" }, `${place}: ${CAUSES[error] ?? ""}`);
  // The server's own sentence says the most, but it is English, and counts seats from 0.
  const isPlain = language === "en" && typeof facts.seat !== "number";
  return el(
    "p",
    {},
    headline,
    " ",
    el("span", { class: "soft" }, isPlain ? message : detail(facts)),
  );
}

/** @param {Facts} facts */
function detail({ seat, card, missing, count, due, field, typed, line, column }) {
  const name = typeof seat === "number" && t("Player {n}", { n: seat + 1 });
  if (card && missing) {
    const cards = { card: cardName(card), missing: cardName(missing) };
    return t("One too many: {card}. Missing: {missing}.", cards);
  }
  if (card) return name ? t("{name}: {card}.", { name, card: cardName(card) }) : cardName(card);
  if (name && due)
    return t("Cards of {name}: {count}, not {due}.", { name, count: count ?? 0, due });
  if (typed) return t("You wrote {typed}. Write a rank and a suit, such as QS or 10H.", { typed });
  if (field) return t("“{field}” is missing or wrong.", { field });
  if (line && column)
    return t("The JSON breaks at line {line}, column {column}.", { line, column });
  return "";
}
