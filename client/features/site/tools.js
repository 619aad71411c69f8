// The header's buttons: language and appearance.
import { segments, toggle } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { el, fill } from "../../lib/dom.js";
import { language, languages, setLanguage, t } from "../../lib/i18n.js";
import * as settings from "../../lib/settings.js";

/** @param {Element} root */
export function drawTools(root) {
  // A kept page's own links know nothing of the address that it was opened at.
  for (const link of document.querySelectorAll("a[hreflang]")) {
    const query = new URLSearchParams(location.search);
    query.set("lang", link.getAttribute("hreflang") ?? "");
    link.setAttribute("href", `?${query}`);
  }
  const appearance = { class: "button quiet appearance", "aria-label": t("Appearance") };
  return fill(root, languageSwitch(), el("button", { ...appearance, onclick: openAppearance }));
}

/** One tap while there are two languages, and a list when there are more. */
function languageSwitch() {
  const others = languages.filter(({ code }) => code !== language);
  /** @param {{code: string, name: string}} other */
  const button = ({ code, name }) =>
    el("button", { class: "button quiet", lang: code, onclick: () => setLanguage(code) }, name);
  if (others.length === 1) return button(others[0]);
  const onclick = () => openDialog(t("Language"), el("div", { class: "row" }, others.map(button)));
  return el("button", { class: "button quiet", onclick }, t("Language"));
}

function openAppearance() {
  /** @type {[string, string][]} */
  const themes = [
    ["auto", t("Auto")],
    ["light", t("Light")],
    ["dark", t("Dark")],
  ];
  const theme = segments(t("Theme"), themes, settings.get("theme", "auto"), (value) =>
    settings.set("theme", value),
  );
  const deck = toggle(
    t("Four-colour deck"),
    settings.get("deck", /** @type {string} */ ("two")) === "four",
    (on) => settings.set("deck", on ? "four" : "two"),
    t("Green clubs and blue diamonds."),
  );
  openDialog(t("Appearance"), el("div", { class: "stack" }, theme, deck));
}
