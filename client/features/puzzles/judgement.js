/** What comes after the answer: right or wrong, the best choice, and why. */

import { fill, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { signed } from "../../lib/points.js";
import { explanationNodes } from "../reviews/reasons.js";
import { chips } from "./known.js";
import { shownAnswers, sittersOf } from "./picture.js";

/** @import { Judgement, SetPuzzle } from "../../lib/api-types.js" */

/**
 * Shows those parts of a template whose `data-if` names one of `cases`, and hides the rest.
 * @param {Element} root
 * @param {string[]} cases
 */
export function showCases(root, cases) {
  for (const part of root.querySelectorAll("[data-if]")) {
    const wanted = part.getAttribute("data-if")?.split(" ") ?? [];
    part.toggleAttribute("hidden", !wanted.some((each) => cases.includes(each)));
  }
}

/**
 * @param {SetPuzzle} puzzle
 * @param {Judgement} judgement
 */
export function drawJudgement({ view, rating, own }, judgement) {
  const { right, theme, change, chosen, mistake, other } = judgement;
  // Of the 286 passes, only a few have an explanation of their own.
  const isOfAnother = view.must_pass && !own && `${other}` !== `${chosen}`;
  const source = own ? "own" : change === null ? "kept" : "rated";
  const cases = [right ? "right" : "wrong", source, isOfAnother ? "other" : ""];
  showCases(find("#judgement"), [...cases, theme]);
  fill(find("#other"), chips(other));
  const values = { rating: judgement.rating, change: signed(change ?? 0) };
  fill(find("#change"), source === "rated" && t("Rating {rating} ({change}).", values));
  fill(find("#chosen"), chips(chosen));
  fill(find("#answers"), shownAnswers(judgement).map(chips));
  fill(find("#mistake"), mistake && chips(mistake));
  fill(find("#why"), explanationNodes({ ...judgement, chosen: other }, sittersOf(view)));
  fill(find("#difficulty"), rating);
}
