/** All that lies over or beside the table. Loading this module starts drawing it. */

import { currentGame, watch } from "../state.js";
import { drawResult } from "./result.js";
import { drawSideSheet } from "./score-sheet.js";

export { openMenu, openRules } from "./menu.js";
export { openLastTrick, openMyPass } from "./recall.js";
export { openScoreSheet } from "./score-sheet.js";
export { openShortcuts } from "./shortcuts.js";

for (const draw of [drawResult, drawSideSheet]) {
  watch(draw);
  const game = currentGame();
  if (game) draw(game);
}
