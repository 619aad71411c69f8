/** What choosing a card means: raising it, passing it, playing it, or playing it later. */

import { cardName } from "../../lib/card-names.js";
import { t } from "../../lib/i18n.js";
import { announce } from "./announcer.js";
import { makeMove, object } from "./connection.js";
import { paced } from "./pace.js";
import { reasonPhrase } from "./phrases.js";
import { preference } from "./preferences.js";
import { currentGame, myDecision, update } from "./state.js";

/** @import { Game } from "./state.js" */

export const PASS_SIZE = 3;
const PREMOVE_PAUSE = 350;
const ONLY_CARD_PAUSE = 650;
const THINKING_TIME = 1200;

/** @type {{decision: string | null, timer: number}} */
let automatic = { decision: null, timer: 0 };

/**
 * @param {string} card
 * @param {boolean} isSure True for a click, a key or a drag. A tap only raises the card at first.
 */
export function chooseCard(card, isSure) {
  const game = currentGame();
  if (!game) return;
  const decision = myDecision(game);
  if (decision && !mayChoose(game, card)) return;
  if (game.scene.stage === "choosing") {
    if (decision) choosePass(game, card);
  } else if (game.premove === card) {
    cancelChoice();
  } else if (!isSure && !game.raised.includes(card)) {
    update({ raised: [card], premove: null, objection: null });
  } else if (decision) {
    update({ raised: game.raised.filter((raised) => raised === card) });
    makeMove(decision, { play: card });
  } else if (preference("premove") && !game.guided) {
    update({ raised: [], premove: card, objection: null });
    announce(t("Next you will play the {card}.", { card: cardName(card) }));
  } else {
    object(t("It is not your turn."));
  }
}

export function cancelChoice() {
  update({ raised: [], premove: null, objection: null });
}

export function passChosenCards() {
  const game = currentGame();
  const decision = game?.scene.stage === "choosing" && myDecision(game);
  if (!game || !decision) return;
  if (game.raised.length === PASS_SIZE) makeMove(decision, { pass: game.raised });
  else object(t("Choose three cards first."));
}

/**
 * Whether a card may be chosen now. If not, the player is told why.
 * @param {Game} game
 * @param {string} card
 */
function mayChoose({ view, guided, highlighted }, card) {
  if (!view.legal.includes(card)) object(reasonPhrase(view.why_not[card], view));
  else if (guided && !highlighted.includes(card)) object(t("For now, choose a glowing card."));
  else return true;
  return false;
}

/**
 * @param {Game} game
 * @param {string} card
 */
function choosePass({ raised }, card) {
  if (raised.includes(card)) {
    update({ raised: raised.filter((other) => other !== card), objection: null });
  } else if (raised.length < PASS_SIZE) {
    update({ raised: [...raised, card], objection: null });
  } else {
    object(t("You have chosen three. Put one back first."));
  }
}

/**
 * The card that I asked to have played for me, if there is one.
 * @param {Game} game
 */
export function automaticCard({ view, premove, guided }) {
  if (view.phase !== "playing") return null;
  const isForced = preference("onlyCard") && view.legal.length === 1 && !guided;
  return premove ?? (isForced ? view.legal[0] : null);
}

/**
 * Plays my premove, or my only card, when my turn comes.
 * @param {Game} game
 */
export function playAutomatically(game) {
  const decision = myDecision(game);
  if (decision === automatic.decision) return;
  clearTimeout(automatic.timer);
  automatic = { decision, timer: 0 };
  if (!decision || !automaticCard(game)) return;

  // Other people could read "I had no choice" from a card that always came at the same moment.
  const isWatched = game.view.seats.filter(({ kind }) => kind === "person").length > 1;
  const thinking = isWatched ? ONLY_CARD_PAUSE + Math.random() * THINKING_TIME : 0;
  const pause = game.premove ? paced(PREMOVE_PAUSE) : paced(ONLY_CARD_PAUSE) + thinking;
  automatic.timer = setTimeout(() => {
    const card = currentGame() && automaticCard(game);
    if (!card) return;
    update({ premove: null });
    chooseCard(card, true);
  }, pause);
}
