// The page around the invitation and the waiting room: the same frame as site.html.
import { el, fill } from "../../lib/dom.js";
import { siteName } from "../../lib/i18n.js";
import { startWorkerSoon } from "../../lib/offline.js";
import { drawTools } from "../site/tools.js";

/** @import { Child } from "../../lib/dom.js" */

/**
 * @param {Element} root
 * @param {Child[]} content
 */
export function drawFrame(root, ...content) {
  const src = `/static/${document.documentElement.dataset.build}/art/logo.svg`;
  const logo = el("img", { src, alt: "", width: 32, height: 32 });
  const header = el(
    "header",
    { class: "site-head on-cloth" },
    el("a", { class: "brand", href: "/" }, logo, el("bdi", {}, siteName)),
    drawTools(el("div", { class: "site-tools" })),
  );
  const main = el("main", {}, el("div", { class: "page room" }, content));
  const site = el("div", { class: "site" }, header, main);
  fill(root, site);
  // To a screen reader this is a new page, and it starts at the top, once its title is written.
  queueMicrotask(() => {
    scrollTo(0, 0);
    site.querySelector("h1")?.focus({ preventScroll: true });
  });
  startWorkerSoon();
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
