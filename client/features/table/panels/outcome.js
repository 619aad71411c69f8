/** How a game ended, in words. */

import { t } from "../../../lib/i18n.js";
import { endedEarly } from "../scene.js";
import { isDuplicate, namesOf, sideOf, winnersOf } from "../sides.js";

/** @import { View } from "../../../lib/api-types.js" */

/** @param {View} view */
export function outcomePhrase(view) {
  const { seat, left } = view;
  if (endedEarly(view)) {
    if (view.kind === "rated") return t("Everyone left, so the game ended.");
    if (left[0] === seat) return t("You gave up this game.");
    return t("{name} gave up this game.", { name: namesOf(view, left) });
  }
  const winners = winnersOf(view).sort(
    (one, other) => Number(other === seat) - Number(one === seat),
  );
  if (winners.length === 0) return t("This game is over.");
  const names = namesOf(view, winners);
  if (isDuplicate(view) && winners.length > sideOf(view, winners[0]).length) {
    return t("{names} share first place.", { names });
  }
  if (winners.length > 1) return t("{names} win!", { names });
  return winners[0] === seat ? t("You win!") : t("{name} wins!", { name: names });
}

/** @param {View} view */
export function leaversPhrase(view) {
  if (view.left.length === 0 || endedEarly(view)) return null;
  const names = namesOf(view, view.left);
  return view.kind === "rated"
    ? t("Last for leaving the game: {names}.", { names })
    : t("Left the game: {names}.", { names });
}
