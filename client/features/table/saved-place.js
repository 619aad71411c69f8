/** What a tab keeps across a reload: the hand on show, and the cards that I had chosen. */

/** @import { Game } from "./state.js" */
/** @import { View } from "../../lib/api-types.js" */

let lastSaved = "";

/** @param {View} view */
const keyOf = ({ id, seat }) => `begum.place.${id}.${seat}`;

/** @param {Game} game */
export function savePlace({ view, scene, move, raised, premove }) {
  // A move that is still on its way may be lost with the page.
  const sent = move && (move.pass ?? [move.play]);
  const chosen = sent ?? (premove ? [premove] : raised);
  const { decision, hand } = view;
  const place = JSON.stringify({ number: scene.story.number, decision, hand, chosen });
  if (place === lastSaved) return;
  lastSaved = place;
  try {
    sessionStorage.setItem(keyOf(view), place);
  } catch {
    // Storage is blocked or full: a reload shows the table as it stands.
  }
}

/**
 * Chosen cards come back only for the turn that they were chosen for, and only raised: nothing is
 * played by a reload.
 * @param {View} view
 * @returns {{wasAtScore: boolean, raised: string[]}}
 */
export function savedPlace(view) {
  try {
    const { number, decision, hand, chosen } = JSON.parse(sessionStorage[keyOf(view)]);
    const isSameTurn = decision ? decision === view.decision : `${hand}` === `${view.hand}`;
    const raised = isSameTurn && number === view.number ? [...chosen] : [];
    return {
      wasAtScore: number === view.previous?.number,
      raised: raised.filter((card) => view.hand.includes(card)),
    };
  } catch {
    return { wasAtScore: false, raised: [] };
  }
}
