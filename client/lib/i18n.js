// Translation. The English text is the key, so t and tn must be given plain string literals:
// scripts/translations finds them in the source.

/**
 * The page's language, as the server made it from a .po file.
 * @typedef {object} Catalogue
 * @property {Record<string, string | string[]>} messages
 * @property {(n: number) => number} plural which form a count takes
 * @property {{code: string, name: string}[]} languages
 * @property {Record<string, Record<string, string>>} houseRules a sentence for each key and value
 * @property {Record<string, string[]>} reasons the plural forms of the coach's sentence for a code
 * @property {{key: string, name: string, rules: object}[]} presets
 * @property {Record<string, string>} levels each level of bot with its name, the gentlest first
 * @property {number[]} timers the seconds that a table may allow for a turn
 */

/** @type {Catalogue} */
export const catalogue = /** @type {any} */ (globalThis).begumCatalogue;
export const language = document.documentElement.lang;
export const siteName = document.documentElement.dataset.site ?? "";
export const languages = catalogue.languages;

const PATIENCE_MS = 2000;
const A_YEAR = 365 * 24 * 60 * 60;

// A language was chosen, and the service worker answered in place of the server.
const choice = `language=${language}`;
if (new URLSearchParams(location.search).get("lang") === language) {
  // biome-ignore lint/suspicious/noDocumentCookie: our older browsers have no cookieStore
  if (!document.cookie.includes(choice)) document.cookie = `${choice};path=/;max-age=${A_YEAR}`;
}

/**
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
export function fill(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * @param {string} text
 * @param {Record<string, string | number>} [values] for the text's {placeholders}
 */
export function t(text, values = {}) {
  const found = catalogue.messages[text];
  return fill(typeof found === "string" ? found : (found?.[0] ?? text), values);
}

/**
 * Text that depends on a count, which fills {n}.
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Record<string, string | number>} [values]
 */
export function tn(one, many, n, values = {}) {
  const forms = catalogue.messages[one];
  const size = Math.abs(n);
  const english = size === 1 ? one : many;
  return fill(Array.isArray(forms) ? forms[catalogue.plural(size)] : english, { n, ...values });
}

/**
 * "A, B and C", in the page's language.
 * @param {string[]} items
 */
export function listOf(items) {
  return new Intl.ListFormat(language === "en" ? "en-GB" : language).format(items);
}

/**
 * A moment, in the reader's time zone.
 * @param {number} time
 */
export function dayAndTime(time) {
  const locale = language === "en" ? "en-GB" : language;
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/**
 * Remember a language and reload in it. A seat survives this, as it does any reload.
 * @param {string} code
 */
export async function setLanguage(code) {
  const address = new URL(location.href);
  address.searchParams.set("lang", code);
  // The answer sets the cookie: Safari drops one that a script sets after seven days.
  const signal = AbortSignal.timeout?.(PATIENCE_MS);
  const answer = await fetch(address, { signal }).catch(() => null);
  if (answer?.ok) address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  location.reload();
}
