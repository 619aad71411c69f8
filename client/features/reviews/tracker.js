/** The tracker: the cards still out, and what is known of each other seat. */

import { suitMark } from "../../lib/card.js";
import { suitName } from "../../lib/card-names.js";
import { toast } from "../../lib/dialog.js";
import { el, find } from "../../lib/dom.js";
import { listOf, t, tn } from "../../lib/i18n.js";
import { chip } from "../../lib/icons.js";
import { cardList } from "../../lib/phrases.js";
import { redraw } from "../../lib/redraw.js";
import { seatName } from "../../lib/seat-names.js";
import { set, subscribe } from "../../lib/settings.js";
import { addShortcut, addToolbarButton, announce } from "../table/add-ons.js";
import { preference } from "../table/preferences.js";
import { currentGame, update, watch } from "../table/state.js";
import { countCards, SUITS } from "./counting.js";

/** @import { View } from "../../lib/api-types.js" */
/** @import { Game } from "../table/state.js" */
/** @import { Count } from "./counting.js" */

const TALLY = "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8";

const tracker = el("ul", { id: "tracker", "aria-label": t("Cards still out"), hidden: true });

/** @param {View} view */
const isAllowed = ({ may_hint, phase }) => may_hint && phase !== "over";

export function setUpTracker() {
  find("#messages").prepend(tracker);
  const button = addToolbarButton({
    label: t("Cards out"),
    icon: TALLY,
    key: "N",
    shown: isAllowed,
    onClick() {
      set("tracker", !preference("tracker"));
      if (preference("tracker")) readOut();
    },
  });
  addShortcut("W", t("Read out the cards still out"), readOut);
  watch((game) => {
    button.ariaPressed = `${preference("tracker")}`;
    draw(game);
  });
  subscribe("tracker", () => update({}));
  update({});
}

function readOut() {
  const game = currentGame();
  if (!game || game.scene.stage === "scored") return;
  if (!isAllowed(game.view)) return toast(t("Hints are off at this table."));
  const { out, others } = countCards(game.view, game.scene);
  for (const suit of SUITS) announce(suitInWords(suit, ofSuit(out, suit)));
  for (const other of others.filter(isKnown)) announce(seatInWords(game.view, other));
}

/** @param {Game} game */
function draw({ view, scene }) {
  tracker.hidden = !preference("tracker") || !isAllowed(view) || scene.stage === "scored";
  const count = !tracker.hidden && countCards(view, scene);
  const names = view.seats.map((_, seat) => seatName(view, seat));
  redraw(tracker, [count, names], () => count && rows(view, count));
}

/**
 * @param {View} view
 * @param {Count} count
 */
function rows(view, { out, others }) {
  const suits = SUITS.map((suit) => {
    const cards = ofSuit(out, suit);
    const ranks = cards.map((card) =>
      el("span", { "data-card": card }, card[0].replace("T", "10")),
    );
    return row("suit", suitInWords(suit, cards), suitMark(suit), cards.length > 0 ? ranks : "–");
  });
  const seats = others.filter(isKnown).map((other) => {
    const signs = [
      ...phrase(t("no {suits}"), other.voids.map(suitMark)),
      ...phrase(t("has {cards}"), other.holds.map(chip)),
    ];
    const name = el("bdi", {}, seatName(view, other.seat));
    return row("known", seatInWords(view, other), name, signs);
  });
  return [...suits, ...seats];
}

/**
 * Words with pictures in their one gap, or nothing if there are no pictures.
 * @param {string} words
 * @param {Element[]} pictures
 */
function phrase(words, pictures) {
  const [before, after] = words.split(/\{\w+\}/);
  return pictures.length > 0 ? [el("span", { class: "fact" }, before, pictures, after)] : [];
}

/** @type {(look: string, words: string, head: Node, signs: Node[] | string) => HTMLElement} */
const row = (look, words, head, signs) =>
  el(
    "li",
    { class: look, title: words },
    el("span", { "aria-hidden": true }, head, signs),
    el("span", { class: "visually-hidden" }, words),
  );

/** @type {(cards: string[], suit: string) => string[]} */
const ofSuit = (cards, suit) => cards.filter((card) => card[1] === suit);

/** @param {Count["others"][number]} other */
const isKnown = ({ voids, holds }) => voids.length + holds.length > 0;

/**
 * Ranks alone, since a list of whole names is too long to keep in mind.
 * @param {string} suit
 * @param {string[]} cards
 */
function suitInWords(suit, cards) {
  /** @type {Record<string, string>} */
  const named = { T: "10", J: t("jack"), Q: t("queen"), K: t("king"), A: t("ace") };
  const ranks = cards.map(([rank]) => named[rank] ?? rank).join(", ");
  const values = { suit: suitName(suit), ranks };
  if (cards.length === 0) return t("No {suit} are out.", values);
  return tn(
    "In {suit}, {n} card is out: {ranks}.",
    "In {suit}, {n} cards are out: {ranks}.",
    cards.length,
    values,
  );
}

/**
 * @param {View} view
 * @param {Count["others"][number]} other
 */
function seatInWords(view, { seat, voids, holds }) {
  const name = seatName(view, seat);
  const sentences = [
    voids.length > 0 &&
      t("{name} is out of {suits}.", { name, suits: listOf(voids.map(suitName)) }),
    holds.length > 0 &&
      t("{name} still holds from your pass: {cards}.", { name, cards: cardList(holds) }),
  ];
  return sentences.filter(Boolean).join(" ");
}
