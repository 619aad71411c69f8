/** A puzzle as the board draws it. */

import { t } from "../../lib/i18n.js";
import { playPhrase, scorePhrase } from "../../lib/phrases.js";
import { portraitOf } from "../../lib/portrait.js";
import { ownName, seatName } from "../../lib/seat-names.js";
import { reasonPhrase } from "../table/phrases.js";
import { preference } from "../table/preferences.js";

/** @import { Judgement, PuzzleView } from "../../lib/api-types.js" */

/**
 * A puzzle names nobody, so the other seats have the bots' names.
 * @param {PuzzleView} view
 */
export function sittersOf({ seat, totals }) {
  return {
    seat,
    seats: totals.map((_, at) => ({ kind: at === seat ? "person" : "bot", name: null })),
  };
}

/**
 * @param {PuzzleView} view
 * @param {string[]} raised
 * @param {Judgement | null} judgement
 * @returns {import("../../board/board.js").Picture}
 */
export function pictureOf(view, raised, judgement) {
  const sitters = sittersOf(view);
  const cards = view.hand.map((card) => cardOf(view, card, raised, judgement));
  return {
    bottom: view.seat,
    seats: view.cards_left.map((count, seat) => ({
      plate: plateOf(view, seat),
      unseen: seat === view.seat ? 0 : count,
      toPlay: !view.must_pass && seat === view.seat,
      receiver: view.must_pass && seat === view.pass_to,
    })),
    trick: view.trick.map((play) => ({ ...play, label: playPhrase(sitters, play) })),
    taker: null,
    hand: { cards, played: [], order: preference("sort"), choosesSeveral: view.must_pass },
  };
}

/**
 * The rule that forbids a card.
 * @param {PuzzleView} view
 * @param {string} card
 */
export function whyNot(view, card) {
  const { rules, legal, trick } = view;
  const asAtTable = { rules, legal, plays: trick.map((play) => play.card), takers: [], seats: [] };
  return reasonPhrase(view.why_not[card], /** @type {any} */ (asAtTable));
}

/**
 * @param {PuzzleView} view
 * @param {number} seat
 */
function plateOf(view, seat) {
  const sitters = sittersOf(view);
  const [total, points] = [view.totals[seat], view.points[seat]];
  const hasQueen = view.tricks.some(
    ({ plays, taker }) => taker === seat && plays.some(({ card }) => card === "QS"),
  );
  const isPartner = seat !== view.seat && view.sides[seat].includes(view.seat);
  const spoken = [
    isPartner && t("Your partner."),
    scorePhrase(total, points),
    hasQueen && t("Took the queen of spades."),
  ];
  return {
    name: seatName(sitters, seat),
    ownName: ownName(sitters, seat),
    portrait: portraitOf(sitters, seat),
    colour: Math.min(...view.sides[seat]),
    total,
    points,
    hasQueen,
    badge: null,
    tag: isPartner ? t("Partner") : null,
    spoken: spoken.filter(Boolean).join(" "),
  };
}

/**
 * @param {PuzzleView} view
 * @param {string} card
 * @param {string[]} raised
 * @param {Judgement | null} judgement
 */
function cardOf(view, card, raised, judgement) {
  const isLegal = view.legal.includes(card);
  if (judgement) {
    const isBest = shownAnswers(judgement).flat().includes(card);
    const isChosen = judgement.chosen.includes(card);
    const marks = { highlighted: isBest, raised: isBest && isChosen, barred: !isBest && !isChosen };
    const notes = [isBest && t("Best"), isChosen && t("Chosen")];
    return { card, marks, description: notes.filter(Boolean).join(", ") };
  }
  const received = view.received.includes(card);
  const notes = [received && t("Passed to you."), !isLegal && whyNot(view, card)];
  return {
    card,
    marks: { playable: isLegal, barred: !isLegal, raised: raised.includes(card) },
    description: notes.filter(Boolean).join(" "),
  };
}

/**
 * Every right card, but of several right passes only one: their cards could not be told apart.
 * @param {Judgement} judgement
 */
export function shownAnswers({ answers, chosen, right, best }) {
  return chosen.length === 1 ? answers : [right ? chosen : best];
}
