/** The hint at the table: the cards glow, each card wears its cost, and one line says why. */

import { openDialog, toast } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { cardList } from "../../lib/phrases.js";
import {
  announce,
  decisionOnShow,
  highlightCards,
  showAdvice,
  transport,
} from "../table/add-ons.js";
import { watch } from "../table/state.js";
import { cardChips, choicesTable, shortCost } from "./costs.js";
import { explanation, explanationNodes } from "./reasons.js";

/** @import { Hint, View } from "../../lib/api-types.js" */

/** @type {string | null} The decision that a hint is on show, or on its way, for. */
let hinted = null;

watch(() => {
  if (hinted && hinted !== decisionOnShow()) putAway();
});

/**
 * Asks for a hint, or puts away the one on show.
 * @param {View} view
 */
export async function toggleHint(view) {
  if (hinted) return putAway();
  const decision = decisionOnShow();
  if (!decision) return toast(t("A hint is for when it is your turn."));
  hinted = decision;
  showAdvice(el("p", { class: "hint-waiting" }, t("The coach is thinking…")));
  try {
    const hint = await transport.hint(decision);
    if (hinted === decision) show(hint, view);
  } catch (error) {
    if (hinted !== decision) return;
    putAway();
    throw error;
  }
}

function putAway() {
  hinted = null;
  showAdvice();
  highlightCards([]);
  tagCards([]);
}

/**
 * @param {Hint & {offline?: boolean}} hint
 * @param {View} view
 */
function show(hint, view) {
  const compare = () => {
    const why = el("p", {}, explanationNodes(hint, view));
    openDialog(t("What each choice costs"), el("div", { class: "stack" }, why, choicesTable(hint)));
  };
  const button = el("button", { class: "button small", onclick: compare }, t("Compare"));
  const doubt = hint.offline
    ? t("This is the coach’s first thought. Its reasons need a connection.")
    : !hint.searched && t("This is the coach’s first thought. Ask again for more.");
  const reason = explanation(hint, view);
  const words = el("p", {}, reason ? explanationNodes(hint, view, { brief: true }) : doubt);
  const hasRivals = hint.searched && hint.choices.length > 1;
  const choice = el("div", { class: "hint-choice" }, cardChips(hint.cards), hasRivals && button);
  showAdvice(el("div", { class: "hint" }, choice, words));
  highlightCards(hint.cards);
  if (hint.kind === "play") {
    tagCards(
      hint.choices.slice(1).map(({ cards, loss }) => [cards[0], shortCost(loss, hint.measure)]),
    );
  }
  const cards = cardList(hint.cards);
  announce(
    hint.kind === "pass"
      ? t("Hint: pass {cards}.", { cards })
      : t("Hint: play {cards}.", { cards }),
  );
  announce(reason || doubt || "");
}

/** @param {[string, string | null][]} costs Each card with its cost, if it has one. */
function tagCards(costs) {
  for (const tag of document.querySelectorAll(".cost-tag")) tag.remove();
  for (const [card, cost] of costs.filter(([, cost]) => cost)) {
    const tag = el("span", { class: "cost-tag", "aria-hidden": true }, cost);
    document.querySelector(`#hand [data-card="${card}"]`)?.append(tag);
  }
}
