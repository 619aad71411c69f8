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

/** @type {Record<string, (facts: {name: string, count: number, due: number}) => string>} */
const PROBLEMS = {
  late: () => t("Rules, and the totals before a hand, go above its tricks."),
  unknown_line: () => t("This line is not understood. If it is a note, put # before it."),
  repeated: () => t("An earlier line already gives this."),
  players: (facts) => t("Players in the deal: {count}, not {due}.", facts),
  stranger: (facts) => t("{name} passes cards, but has no line in the deal above.", facts),
  trick_order: ({ due }) => t("Trick {n} should come here.", { n: due }),
};

/** @param {Fault} fault */
export function faultInWords({ line: start, error, message, facts }) {
  const line = facts.line ?? start;
  const place = facts.trick
    ? t("Line {line}, trick {n}", { line, n: facts.trick })
    : t("Line {line}", { line });
  const isWithinRecord = error === "bad_record" && (facts.problem || facts.field);
  const cause = isWithinRecord ? t("This part cannot be read.") : (CAUSES[error] ?? "");
  // The server's own sentence says the most, but it is English.
  const sentence = language === "en" ? message.slice(message.indexOf(": ") + 2) : detail(facts);
  return el(
    "p",
    {},
    el("strong", { class: "problem" }, `${place}: ${cause}`),
    " ",
    el("span", { class: "soft" }, sentence),
  );
}

/** @param {Facts} facts */
function detail(facts) {
  const { seat, card, missing, field, typed, line, column, problem, trick } = facts;
  const [count, due] = [facts.count ?? 0, facts.due ?? 0];
  const name = facts.name ?? (typeof seat === "number" ? t("Player {n}", { n: seat + 1 }) : "");
  if (problem) return PROBLEMS[problem]({ name, count, due });
  if (trick && due) return t("Cards in this trick: {count}, not {due}.", { count, due });
  if (card && missing) {
    const cards = { card: cardName(card), missing: cardName(missing) };
    return t("One too many: {card}. Missing: {missing}.", cards);
  }
  if (card) return name ? t("{name}: {card}.", { name, card: cardName(card) }) : cardName(card);
  if (name && due) return t("Cards of {name}: {count}, not {due}.", { name, count, due });
  if (typed) return t("You wrote {typed}. Write a rank and a suit, such as QS or 10H.", { typed });
  if (field) return t("“{field}” is missing or wrong.", { field });
  if (line && column)
    return t("The JSON breaks at line {line}, column {column}.", { line, column });
  return "";
}
