/** The page of puzzles: one position, one decision, then the explanation. */

import "../site/site.page.js";
import { mountBoard } from "../../board/board.js";
import { whileBusy } from "../../lib/controls.js";
import { openDialog, openTemplate, toast } from "../../lib/dialog.js";
import { fill, find } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { worksOffline } from "../../lib/offline.js";
import { preference } from "../table/preferences.js";
import { drawJudgement, showCases } from "./judgement.js";
import { whatIsKnown } from "./known.js";
import { pictureOf, whyNot } from "./picture.js";
import { confirmation, drawQuestion } from "./question.js";
import { answerPuzzle, isKept, myStanding, nextPuzzle } from "./source.js";

/** @import { Judgement, SetPuzzle, PuzzleStanding } from "../../lib/api-types.js" */

const PASS_SIZE = 3;

const page = find("#puzzles");
const confirm = find("#confirm");
const board = mountBoard(find("#board"), { onChoose: choose, handBefore: confirm });

/** @type {SetPuzzle | null} */
let puzzle = null;
/** @type {Judgement | null} */
let judgement = null;
/** @type {PuzzleStanding | null} */
let standing = null;
/** @type {string[]} */
let raised = [];

/**
 * @param {SetPuzzle | null} toShow
 * @param {Judgement | null} judged
 */
function show(toShow, judged = null) {
  [puzzle, judgement, raised] = [toShow, judged, []];
  // A reload, a change of language or a look at a lesson comes back to the explanation.
  history.replaceState(judgement && { build, puzzle, judgement }, "");
  page.dataset.outcome = judgement ? (judgement.right ? "right" : "wrong") : "";
  page.dataset.puzzle = puzzle?.id ?? "";
  find("#no-puzzle").hidden = puzzle !== null;
  find("#board").hidden = find(".puzzle-side").hidden = puzzle === null;
  find("#judgement").hidden = judgement === null;
  page.toggleAttribute("data-kept", puzzle !== null && isKept(puzzle));
  if (!puzzle) return;
  drawQuestion(puzzle);
  fill(find("#known > div"), whatIsKnown(puzzle.view));
  if (judgement) drawJudgement(puzzle, judgement);
  drawChoice();
  find(judgement ? "#judgement-words" : "#question").focus({ preventScroll: true });
  scrollTo(0, 0); // The board and its words fill the screen from there.
}

/** @param {string} [objection] */
function drawChoice(objection = "") {
  if (!puzzle) return;
  const { view } = puzzle;
  board.draw(pictureOf(view, raised, judgement));
  const label = judgement ? "" : confirmation(view, raised);
  confirm.hidden = !label;
  confirm.setAttribute("aria-disabled", `${view.must_pass && raised.length < PASS_SIZE}`);
  fill(confirm, label);
  fill(find("#objection"), objection);
}

/** @param {ParentNode} root */
function drawStanding(root) {
  if (!standing) return;
  find("#standing").hidden = false;
  for (const count of root.querySelectorAll("[data-count]")) {
    fill(count, standing[/** @type {keyof PuzzleStanding} */ (count.getAttribute("data-count"))]);
  }
}

/** @type {import("../../board/pointer.js").OnChoose} */
function choose(card, by) {
  if (!puzzle || judgement || confirm.hasAttribute("aria-busy")) return;
  const { view } = puzzle;
  if (!view.legal.includes(card)) return drawChoice(whyNot(view, card));
  const wasRaised = raised.includes(card);
  if (!view.must_pass) raised = [card];
  else if (wasRaised) raised = raised.filter((other) => other !== card);
  else if (raised.length < PASS_SIZE) raised = [...raised, card];
  else return drawChoice(t("You have chosen three. Put one back first."));
  drawChoice();
  const needsTwo = by === "touch" || (by === "mouse" && preference("confirm"));
  if (!view.must_pass && (wasRaised || !needsTwo)) answer();
}

function answer() {
  const asked = puzzle;
  if (!asked) return;
  if (asked.view.must_pass && raised.length < PASS_SIZE) {
    return drawChoice(t("Choose three cards first."));
  }
  whileBusy(confirm, async () => {
    const judged = await answerPuzzle(asked, raised).catch(async (error) => {
      if (error.code === "offline" && (await worksOffline())) toast(page.dataset.postponed ?? "");
      else if (error.code !== "no_puzzle") throw error;
    });
    // It must wait, or was an own puzzle of someone since signed out, or an upgrade withdrew it.
    if (!judged) return showNext();
    if (!raised.every((card) => judged.chosen.includes(card))) {
      toast(t("Your first answer is the one that counts."));
    }
    if (!isKept(asked)) standing = judged;
    drawStanding(page);
    show(asked, judged);
  });
}

async function showNext() {
  try {
    show(await nextPuzzle(page.dataset.theme_code ?? ""));
  } catch (error) {
    const { code } = /** @type {{code?: string}} */ (error);
    show(null);
    fill(find("p[data-if=failed]"), explain(error));
    showCases(find("#no-puzzle"), [code === "no_puzzle" ? "none" : "failed"]);
  }
}

async function loadStanding() {
  const found = await myStanding().catch(() => null); // The next answer brings it too.
  standing ??= found;
  drawStanding(page);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { key, target } = event;
  const isElsewhere = /** @type {Element} */ (target).closest("dialog, #known");
  if (!puzzle || isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  // A key held down must not answer one puzzle after another.
  if (event.repeat && key === "Enter") return event.preventDefault();
  if (key === "Escape") {
    raised = [];
    return drawChoice();
  }
  const cards = board.cardButtons();
  const at = cards.indexOf(/** @type {HTMLButtonElement} */ (target));
  const steps = { ArrowLeft: Math.max(at, 0) - 1, ArrowRight: (at + 1) % cards.length };
  const to = { ...steps, ...(at >= 0 && { Home: 0, End: -1 }) }[key];
  if (to === undefined) return;
  cards.at(to)?.focus();
  event.preventDefault();
}

/** A device keeps one page for every theme. */
function adoptTheme() {
  const theme = new URLSearchParams(location.search).get("theme");
  const { content } = /** @type {HTMLTemplateElement} */ (find("#themes"));
  const link = [...content.querySelectorAll("a")].find((a) => a.dataset.code === theme);
  if (!theme || !link || page.dataset.theme_code) return;
  page.dataset.theme_code = theme;
  fill(find("h1 span"), link.textContent);
  content.querySelector("[aria-current]")?.removeAttribute("aria-current");
  link.setAttribute("aria-current", "page");
}

adoptTheme();
confirm.addEventListener("click", answer);
for (const button of [find("#next"), find("#retry")]) {
  button.addEventListener("click", () => whileBusy(button, showNext));
}
find("#open-themes").addEventListener("click", () => drawStanding(openTemplate("themes")));
find("#open-known").addEventListener("click", () => {
  if (puzzle) openDialog(find("#known-title").textContent ?? "", whatIsKnown(puzzle.view));
});
addEventListener("keydown", pressKey);

const { build } = document.documentElement.dataset;
if (history.state?.build === build) show(history.state.puzzle, history.state.judgement);
else showNext();
loadStanding();
