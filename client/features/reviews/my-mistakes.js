/** On My page: the kinds of mistake that I make most, each with a way to see one and to practise. */

import { peek } from "../../lib/api.js";
import { el, fill, find } from "../../lib/dom.js";
import { t, tn } from "../../lib/i18n.js";

/** @import { Mistakes, MistakesOfKind } from "../../lib/api-types.js" */

const KINDS_SHOWN = 3;

const section = find("#mistakes");
const names = /** @type {HTMLTemplateElement} */ (find("template", section)).content;

export async function showMyMistakes() {
  /** @type {Mistakes} */
  const { hands, kinds } = (await peek("/api/me/mistakes")) ?? { hands: 0, kinds: [] };
  section.hidden = hands === 0;
  const basis =
    kinds.length > 0
      ? tn("From {n} reviewed hand.", "From the last {n} reviewed hands.", hands)
      : tn("None, in {n} reviewed hand.", "None in the last {n} reviewed hands.", hands);
  fill(find("p", section), basis);
  fill(find("ol", section), kinds.slice(0, KINDS_SHOWN).map(row));
}

/** @param {MistakesOfKind} mistakes */
function row({ kind, count, latest }) {
  const id = `mistake-${kind}`;
  const name = el("b", { id }, names.querySelector(`[data-kind="${kind}"]`)?.textContent ?? kind);
  /** @type {(label: string, href: string) => HTMLElement} */
  const link = (label, href) =>
    el("a", { class: "button small", href, "aria-describedby": id }, label);
  const example = `/t/${latest.table}/review#hand=${latest.number}&card=${latest.at ?? "pass"}`;
  // The puzzles are of the standard game, in which the jack is one more high card.
  const theme = kind === "jack" ? "high_cards" : kind;
  return el(
    "li",
    {},
    el("p", {}, name, " ", el("span", { class: "soft" }, tn("{n} time", "{n} times", count))),
    el(
      "div",
      { class: "row" },
      link(t("See the latest"), example),
      link(t("Practise"), `/puzzles?theme=${theme}`),
    ),
  );
}
