/** The table's board, and what each way of touching it means here. */

import { mountBoard } from "../../board/board.js";
import { find } from "../../lib/dom.js";
import { cancelChoice, chooseCard } from "./choosing.js";
import { preference } from "./preferences.js";
import { state } from "./state.js";

export const board = mountBoard(find("#play"), {
  handBefore: find("#passing"),
  onChoose(card, by) {
    const { premove, raised, scene } = state;
    const isChosen = premove === card || (scene?.stage === "choosing" && raised.includes(card));
    // Choosing it again would put it back, which a drag towards the table cannot mean.
    if (by === "drag" && isChosen) return;
    chooseCard(card, by === "mouse" ? !preference("confirm") : by !== "touch");
  },
  onTapCentre() {
    if (state.scene?.stage === "playing") cancelChoice();
  },
});

export const { cardButtons, focusHand, seatElement } = board;
