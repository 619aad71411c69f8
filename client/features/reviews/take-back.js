/** Goes back to my last real choice, with nothing chosen and nothing played meanwhile. */

import { toast } from "../../lib/dialog.js";
import { t } from "../../lib/i18n.js";
import { announce, transport } from "../table/add-ons.js";
import { currentGame, state, until, update } from "../table/state.js";

export async function takeBack() {
  const { move, view } = state;
  if (!move && !view?.last_choice.length) return sayWhyNot();
  update({ takingBack: true, raised: [], premove: null });
  try {
    // A take-back could overtake a move that is on its way, and undo the one before it.
    await until(() => !state.move);
    const wasRefused = move && move.decision === state.view?.decision;
    if (!wasRefused) await undoLastChoice();
  } finally {
    update({ takingBack: false, raised: [], premove: null });
  }
}

async function undoLastChoice() {
  const { view, scene } = state;
  if (!view?.last_choice.length || scene?.story.number !== view.number) return sayWhyNot();
  const { seq } = await transport.takeBack(view.last_choice);
  await until(() => !state.view || state.view.seq >= seq);
  announce(t("Your move is taken back."));
  if (!view.assisted) toast(t("This game is now marked as assisted."));
}

function sayWhyNot() {
  const game = currentGame();
  if (!game) return;
  const isOver = game.view.phase === "over" || game.scene.story.number !== game.view.number;
  toast(isOver ? t("The hand is over") : t("You have had no choice in this hand yet."));
}
