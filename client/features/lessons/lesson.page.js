/** A short lesson. Its questions and answers are all in the page, so it needs no server. */

import "../site/site.page.js";
import { fill, find } from "../../lib/dom.js";

for (const exercise of document.querySelectorAll(".exercise")) {
  const cards = exercise.querySelectorAll("button");
  for (const card of cards) {
    card.addEventListener("click", () => {
      const { outcome = "" } = card.dataset;
      for (const each of cards) each.setAttribute("aria-pressed", `${each === card}`);
      const reply = /** @type {HTMLTemplateElement} */ (find(`template.${outcome}`, exercise));
      fill(find("[role=status]", exercise), reply.content.cloneNode(true));
    });
  }
}
