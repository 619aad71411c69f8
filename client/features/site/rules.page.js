// The server describes the rules that were asked for. The page that a device keeps does so itself.
import "./site.page.js";
import { el, fill, find } from "../../lib/dom.js";
import { lengthOfGame, ruleDifferences, sameRules } from "../../lib/house-rules.js";
import { catalogue } from "../../lib/i18n.js";

/** @param {string} search */
function rulesIn(search) {
  const query = new URLSearchParams(search);
  const preset = catalogue.presets.find(({ key }) => key === query.get("preset"));
  try {
    return { ...(JSON.parse(query.get("rules") ?? "null") ?? preset?.rules) };
  } catch {
    return {};
  }
}

/** @param {Record<string, unknown>} standard */
function describe(standard) {
  const asked = Object.entries(rulesIn(location.search));
  const rules = Object.fromEntries(asked.filter(([key, value]) => value !== standard[key]));
  const all = { ...standard, ...rules };
  for (const variant of document.querySelectorAll("template")) {
    const values = Object.entries(JSON.parse(variant.dataset.rules ?? "{}"));
    if (!values.every(([key, value]) => all[key] === value)) continue;
    variant.parentElement?.replaceChildren(variant.content);
  }
  const differences = ruleDifferences(rules).map((sentence) => el("li", {}, sentence));
  fill(find("#differences ul"), differences);
  find("#differences").hidden = differences.length === 0;
  fill(find("#length"), lengthOfGame(all));
  const query = new URLSearchParams({ rules: JSON.stringify(rules) });
  find("#play-by").setAttribute("href", `/new?${query}`);
  for (const link of find(".chips").querySelectorAll("a")) {
    if (sameRules(rulesIn(link.search), rules)) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
}

const { standard } = find(".rules").dataset;
if (standard) describe(JSON.parse(standard));
