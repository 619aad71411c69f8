/** A second look at the last trick, and at what I passed and got. */

import { cardFace } from "../../../lib/card.js";
import { cardName } from "../../../lib/card-names.js";
import { openDialog } from "../../../lib/dialog.js";
import { el } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { takerPhrase } from "../../../lib/phrases.js";
import { passPhrase } from "../phrases.js";
import { takenTricks } from "../scene.js";
import { nameTag } from "./name-tag.js";

/** @import { Game } from "../state.js" */

/** @param {string} card */
function picture(card) {
  return el("div", { role: "img", "aria-label": cardName(card) }, cardFace(card));
}

/** @param {Game} game */
export function openLastTrick({ view, scene }) {
  const trick = takenTricks(scene, view.seats.length).at(-1);
  if (!trick) return openDialog(t("Last trick"), el("p", {}, t("No trick has been taken yet.")));
  const cards = trick.plays.map(({ seat, card }) => {
    const name = nameTag(view, seat);
    return el("li", { class: seat === trick.taker ? "taking" : null }, name, picture(card));
  });
  const content = [el("ol", { class: "recall" }, cards), el("p", {}, takerPhrase(view, trick))];
  return openDialog(t("Last trick"), el("div", { class: "stack" }, content));
}

/** @param {Game} game */
export function openMyPass({ view, scene }) {
  const { pass, passed, received } = scene.story;
  /** @type {(title: string, cards: string[]) => HTMLElement[]} */
  const group = (title, cards) => [
    el("h3", {}, title),
    el(
      "ul",
      { class: "recall" },
      cards.map((card) => el("li", {}, picture(card))),
    ),
  ];
  const nothing = pass === "none" ? passPhrase(pass) : t("You have not passed yet.");
  const content = passed.length > 0 ? group(t("You gave"), passed) : [el("p", {}, nothing)];
  if (received.length > 0 && view.seat !== null) content.push(...group(t("You got"), received));
  return openDialog(t("My pass"), el("div", { class: "stack" }, content));
}
