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
  const code = text.match(/\/(?:t|tournaments)\/([\w-]+)/i)?.[1] ?? text;
  return code.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
}

/** @param {string} problem */
function complain(problem) {
  find("#code-problem").textContent = problem;
  input.setAttribute("aria-invalid", String(problem !== ""));
  if (problem) input.focus();
}

/** @param {string} code of a table or a tournament */
async function pageOf(code) {
  try {
    return `/t/${(await peek(`/api/tables/${code}/invitation`)).id}`;
  } catch (error) {
    if (/** @type {{code?: string}} */ (error).code !== "no_table") throw error;
    const found = await peek(`/api/tournaments/${code}?brief=true`).catch(() =>
      Promise.reject(error),
    );
    return `/tournaments/${found.id}`;
  }
}

async function join() {
  const code = codeIn(input.value);
  if (!code) return complain(t("Type the code that your friend sent you."));
  try {
    location.assign(await unlessCutOff(pageOf(encodeURIComponent(code))));
  } catch (error) {
    complain(explain(error));
  }
}

input.addEventListener("input", () => complain(""));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  whileBusy(find("button", form), join);
});
