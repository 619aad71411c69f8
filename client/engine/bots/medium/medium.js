// The rule-based level. Each file here follows its namesake in bots/medium, which gives the
// reasons for its constants.

import { Count } from "./counting.js";
import { choosePass } from "./passing.js";
import { choosePlay } from "./playing.js";

/** @param {import("../../rules/position.js").Position} position */
export function medium(position) {
  const count = new Count(position);
  return position.mustPass ? choosePass(count) : [choosePlay(count, position.legalPlays())];
}
