// The page around the invitation and the waiting room: the same frame as site.html.
import { el, fill } from "../../lib/dom.js";
import { installOfflinePage } from "../site/install.js";
import { drawTools } from "../site/tools.js";
import { t } from "../../lib/i18n.js";

/** @import { Child } from "../../lib/dom.js" */

/** @param {string} path under static/ */
const asset = (path) => new URL(`../../${path}`, import.meta.url).href;

/** @param {string} name */
function loadStyles(name) {
  const link = el("link", { rel: "stylesheet", href: asset(`css/${name}.css`) });
  document.head.append(link);
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
  });
}

export const stylesLoaded = Promise.all(["site", "room"].map(loadStyles));

/**
 * @param {Element} root
 * @param {Child[]} content
 */
export function drawFrame(root, ...content) {
  const logo = el("img", { src: asset("art/logo.svg"), alt: "", width: 32, height: 32 });
  const header = el(
    "header",
    { class: "site-head on-cloth" },
    el("a", { class: "brand", href: "/" }, logo, t("Begum")),
    drawTools(el("div", { class: "site-tools" })),
  );
  const main = el("main", {}, el("div", { class: "page room" }, content));
  const site = el("div", { class: "site", hidden: true }, header, main);
  stylesLoaded.then(() => {
    site.hidden = false;
    // To a screen reader this is a new page, and it starts at the top.
    scrollTo(0, 0);
    site.querySelector("h1")?.focus({ preventScroll: true });
  });
  fill(root, site);
  installOfflinePage();
  return site;
}

/**
 * Change text only if it differs, so that a live region does not repeat itself.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
