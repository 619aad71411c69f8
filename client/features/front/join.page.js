import "../site/site.page.js";
import { peek } from "../../lib/api.js";
import { whileBusy } from "../../lib/controls.js";
import { find } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { unlessCutOff } from "../site/connection.js";

const form = find(".join");
const input = /** @type {HTMLInputElement} */ (find("#code"));

/**
 * The code in whatever was typed or pasted: the code itself, a link, or a message with the link.
 * The server reads any case, look-alike letters and Devanagari digits.
 * @param {string} text
 */
function codeIn(text) {
  const code = text.match(/\/t\/([\w-]+)/i)?.[1] ?? text;
  return code.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
}

/** @param {string} problem */
function complain(problem) {
  find("#code-problem").textContent = problem;
  input.setAttribute("aria-invalid", String(problem !== ""));
  if (problem) input.focus();
}

async function join() {
  const code = codeIn(input.value);
  if (!code) return complain(t("Type the code that your friend sent you."));
  try {
    const { id } = await unlessCutOff(peek(`/api/tables/${encodeURIComponent(code)}/invitation`));
    location.assign(`/t/${id}`);
  } catch (error) {
    complain(explain(error));
  }
}

input.addEventListener("input", () => complain(""));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  whileBusy(find("button", form), join);
});
