/** The two corners of the cloth that recall the hand so far. */

import { suitMark } from "../../lib/card.js";
import { el, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { chip } from "../../lib/icons.js";
import { redraw } from "../../lib/redraw.js";
import { takenTricks } from "./scene.js";

/** @import { Game } from "./state.js" */

const lastTrick = find("#last-trick");
const hearts = find("#hearts");

/** @param {Game} game */
export function drawLastTrick({ view, scene }) {
  const last = takenTricks(scene, view.seats.length).at(-1);
  lastTrick.hidden = !last;
  redraw(find(".chips", lastTrick), last, () =>
    last?.plays.map(({ seat, card }) => {
      const small = chip(card);
      small.classList.toggle("taking", seat === last.taker);
      return small;
    }),
  );
}

/** @param {Game} game */
export function drawHearts({ view, scene }) {
  const isBroken = scene.heartsBroken;
  hearts.hidden = scene.stage !== "playing" || view.rules.must_break_hearts === false;
  hearts.classList.toggle("broken", isBroken);
  redraw(hearts, isBroken, () => [
    el("span", { class: "emblem" }, suitMark("H"), suitMark("H")),
    isBroken ? t("Hearts broken") : t("Hearts not broken"),
  ]);
}
