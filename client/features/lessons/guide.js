/** The voice of a lesson: at each of the learner's first decisions, what to play and why. */

import { t } from "../../lib/i18n.js";
import { cardList } from "../../lib/phrases.js";
import { announce, showAdvice } from "../table/add-ons.js";
import { myPlaysIn } from "../table/scene.js";
import { currentGame, myDecision, update, watch } from "../table/state.js";
import { DEALS, split } from "./deals.js";

/** @import { Game } from "../table/state.js" */

/**
 * What is said at the pass, at each scripted trick, and on leaving the learner to it.
 * @type {Record<string, string[]>}
 */
const STEPS = {
  "first-hand": [
    t(
      "Avoid points: each heart you take costs 1, the queen of spades 13. High cards take them, so choose the three that glow and give them away.",
    ),
    t(
      "You were passed three cards too. Whoever holds the two of clubs opens the hand. That is you: play it.",
    ),
    t(
      "The highest club took that trick, and its player leads. You must follow the suit led if you can. Play your diamond.",
    ),
    t(
      "Diamonds again, and you have none, so you may play anything. Give away the queen of spades, the Begum, and her 13 points!",
    ),
    t(
      "Hearts and the queen cost whoever takes the trick. To stay out of it, play under the highest card: your four of clubs.",
    ),
    t(
      "Nobody may lead a heart until one has been played. You have no diamonds, so break hearts now with your highest.",
    ),
    t(
      "That is the whole game! Finish the hand yourself: stay low, and throw high cards when you cannot follow. The fewest points win.",
    ),
  ],
  moon: [
    t(
      "Take every heart and the queen of spades, and you score 0 while the others get 26 each. That is shooting the moon. Keep your high cards, and give away the three that glow.",
    ),
    t(
      "Your five of clubs is your one losing card. No points may fall on the first trick, so lose it now.",
    ),
    t("From here you need every trick that has a point in it. Take the lead with your ace."),
    t("Lead your winners from the top, so that nobody can get in. Start with the ace of spades."),
    t("Now the king. The others are glad to see you take tricks, and suspect nothing."),
    t("The Begum is now the highest spade. Lead her, and take her yourself."),
    t(
      "Hearts are broken, and every card you hold is a winner. Play them in any order, and the moon is yours.",
    ),
  ],
};

/** @type {string | null} */
let guidedDecision = null;

/** @param {Game} game */
function guide(game) {
  const { view, scene } = game;
  const decision = myDecision(game);
  const isNew = decision !== guidedDecision;
  guidedDecision = decision;
  if (!view.lesson || !isNew) return;
  // Once the move is made, the prompt has its place back, to say who takes the trick.
  if (!decision) return showAdvice();

  const step = scene.stage === "choosing" ? 0 : myPlaysIn(scene, view).length + 1;
  const { passed, script } = DEALS[view.lesson];
  const scripted = split([passed[0], ...script][step] ?? "");
  const cards = scripted.filter((card) => view.legal.includes(card));
  const advice = STEPS[view.lesson][step];
  update({ highlighted: cards, guided: cards.length > 0 });
  if (!advice) return showAdvice();
  showAdvice(advice);
  announce(advice);
  if (cards.length > 0) announce(t("Suggested: {cards}.", { cards: cardList(cards) }));
}

watch(guide);
const game = currentGame();
if (game) guide(game);
