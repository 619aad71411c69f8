/** Each hand of mine beside `expert`'s and everyone's, and the move at which we parted. */

import { cardFace } from "../../lib/card.js";
import { el, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { cardList } from "../../lib/phrases.js";
import { redraw } from "../../lib/redraw.js";
import { PASSES, rounded, scoreText, toneOf } from "./wording.js";

/** @import { DailyDay, DailyHand, Parting } from "../../lib/api-types.js" */

const MOST_POINTS = 26;

const section = find("#hands");
// The links stay when the figures move, and so does the focus.
const parts = PASSES.map(({ name }, at) => {
  const score = el("b", { class: "hand-score" });
  const title = el("h3", {}, t("Hand {n}", { n: at + 1 }), " ", el("small", {}, name));
  const body = el("div", { class: "stack" });
  const review = el("a", { class: "button small" });
  const item = el("li", { class: "panel" }, el("header", {}, title, score), body, review);
  find("ol", section).append(item);
  return { score, body, review };
});

/** @param {DailyDay} day */
export function drawHands({ result, table }) {
  section.hidden = !result;
  result?.hands.forEach((hand, at) => {
    const { score, body, review } = parts[at];
    const parted = hand.expert?.parted;
    score.dataset.tone = toneOf(hand.score);
    redraw(score, hand.score, () => [unseen(t("Score")), scoreText(hand.score)]);
    redraw(body, hand, () => [bars(hand), parting(hand)]);
    const place = parted ? `&card=${parted.trick === null ? "pass" : parted.plays}` : "";
    review.href = `/t/${table?.id}/review#hand=${hand.number}${place}`;
    redraw(review, Boolean(parted), () => [
      unseen(t("Hand {n}", { n: hand.number })),
      parted ? t("Review from there") : t("Replay and review"),
    ]);
  });
}

/** @param {string} text */
const unseen = (text) => el("span", { class: "visually-hidden" }, `${text}: `);

/** @param {DailyHand} hand */
function bars({ points, expert, average }) {
  /** @type {[string, string, number | null | undefined][]} */
  const rows = [
    ["me", t("You"), points],
    ["expert", t("Expert"), expert?.points],
    ["others", t("Average"), average],
  ];
  const items = rows.flatMap(([who, label, value]) => {
    if (typeof value !== "number") return [];
    const bar = el("dd", { "data-who": who }, rounded(value));
    bar.style.setProperty("--share", `${value / MOST_POINTS}`);
    return [el("dt", {}, label), bar];
  });
  return el("dl", { class: "bars" }, items);
}

/** @param {DailyHand} hand */
function parting({ expert }) {
  if (!expert) return el("p", { class: "soft" }, t("Expert is still playing your cards."));
  const { parted } = expert;
  if (!parted) return el("p", {}, t("You and Expert made every move alike."));
  const choices = [
    choice(t("You"), parted.mine, parted),
    choice(t("Expert"), parted.expert, parted),
  ];
  return el(
    "div",
    { class: "parting" },
    el("p", {}, partingPhrase(parted)),
    el("div", {}, choices),
  );
}

/** @param {Parting} parted */
function partingPhrase({ seat, trick }) {
  if (seat !== 0) return t("A bot chose differently first, as the bots were upgraded in between.");
  return trick === null
    ? t("You parted ways at the pass.")
    : t("You parted ways at trick {n}.", { n: trick });
}

/**
 * @param {string} who
 * @param {string[]} cards
 * @param {Parting} parted
 */
function choice(who, cards, { mine, expert }) {
  const faces = cards.map((card) => {
    const face = cardFace(card);
    face.classList.toggle("alike", mine.includes(card) && expert.includes(card));
    return face;
  });
  const picture = el("div", { role: "img", "aria-label": cardList(cards) }, faces);
  return el("figure", {}, el("figcaption", {}, who), picture);
}
