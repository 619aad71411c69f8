/** "Was this deal fair?", answered in plain words. */

import { openDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { checkDeal, isExcused, verdictOf } from "./checks.js";
import { testimony } from "./witness.js";

/** @import { Proof, ReplayedHand } from "../../lib/api-types.js" */
/** @import { Checks } from "./checks.js" */
/** @import { Testimony } from "./witness.js" */

const MARKS = {
  holds: "M5 13l4 4L19 7",
  fails: "M6 6l12 12M18 6 6 18",
  unknown: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.1-1.5 2.3M12 18.5v.1",
};

const VERDICTS = {
  holds: [t("Yes, this deal was fair."), t("Your own browser has just repeated the shuffle.")],
  unknown: [
    t("This deal is not verified for you."),
    t("Nothing wrong was found, but this browser cannot check every step."),
  ],
  fails: [
    t("This deal fails the check."),
    t("What the server says does not add up. Download the record and tell whoever runs this site."),
  ],
};

const RESTORED = t(
  "The server says that a backup was restored during this game. That would explain what differs below.",
);

/** @type {{[Check in keyof Checks]: Partial<Record<Checks[Check], string>>}} */
const FINDINGS = {
  sealed: {
    holds: t("The server sealed its secret number before the deal, and did not change it."),
    fails: t("The server’s secret number is not the one that it sealed before the deal."),
    unknown: t("This browser did not see the server seal its secret number before the deal."),
  },
  stirred: {
    holds: t("Your browser then added a random number, so the server could not pick the cards."),
    fails: t("The server accepted your browser’s random number, but left it out of the shuffle."),
    unknown: t("No random number from this browser was in time for the shuffle."),
    crowded: t("The shuffle has more random numbers than people. Someone may have left the table."),
  },
  shuffled: {
    holds: t("Shuffling again with those numbers gives exactly this deal."),
    fails: t("Shuffling again with those numbers gives a different deal."),
  },
  played: {
    holds: t("These are the cards that you were shown, and that were played."),
    fails: t("These are not the cards that were shown and played at the table."),
    unknown: t("This browser did not see the hand being played."),
  },
};

/**
 * @param {ReplayedHand} hand
 * @param {string | null} tableId
 */
export function openFairness(hand, tableId) {
  // A dealt hand that comes back with no proof has failed, not escaped the check.
  const proof = hand.record.proof ?? { version: 0, commitment: "", seed: "", values: [] };
  const mine = testimony(tableId, hand.record.number ?? 1, proof.commitment);
  const checks = checkDeal(hand, proof, mine);
  const isRestored = verdictOf(checks) === "fails" && isExcused(hand, proof);
  const verdict = isRestored ? "unknown" : verdictOf(checks);
  const [headline, detail] = VERDICTS[verdict];
  const findings = Object.entries(checks).map(([check, outcome]) => {
    const sentences = /** @type {Record<string, Record<string, string>>} */ (FINDINGS)[check];
    return el("li", { "data-check": check }, mark(outcome), sentences[outcome]);
  });
  const sameCards = t(
    "The daily deals and tournaments take no random numbers, since everyone gets the same cards.",
  );
  const limits = t(
    "This checks the shuffle only. The server still knows every card, and one that posed as another person at the table could sway a deal.",
  );
  openDialog(
    t("Was this deal fair?"),
    el(
      "div",
      { class: "stack fairness", "data-verdict": verdict },
      el(
        "div",
        { class: "fair-verdict" },
        mark(verdict),
        el("h3", {}, headline),
        el("p", {}, isRestored ? RESTORED : detail),
      ),
      el("ol", {}, findings),
      proof.values.length === 0 && el("p", { class: "soft" }, sameCards),
      el("p", { class: "soft" }, limits),
      numbers(proof, mine),
    ),
  );
}

/** @param {Checks["stirred"]} outcome */
function mark(outcome) {
  const shown = outcome === "crowded" ? "unknown" : outcome;
  return el("span", { class: "fair-mark", "data-outcome": shown }, icon(MARKS[shown]));
}

/**
 * @param {Proof} proof
 * @param {Testimony} testimony
 */
function numbers(proof, { given }) {
  /** @type {[string, string[]][]} */
  const rows = [
    [t("The seal (SHA-256)"), (given.length > 0 ? given : [proof]).map((each) => each.commitment)],
    [t("The server’s secret number"), [proof.seed]],
    [t("This browser’s random number"), given.map(({ value }) => value)],
    [t("All the random numbers"), proof.values],
  ];
  const items = rows
    .filter(([, values]) => values.length > 0)
    .flatMap(([label, values]) => [
      el("dt", {}, label),
      ...values.map((value) => el("dd", {}, el("code", {}, value))),
    ]);
  return el("details", {}, el("summary", {}, t("Show the numbers")), el("dl", {}, items));
}
