// The log on the moderator's page.
import { el } from "../../lib/dom.js";
import { dayAndTime, listOf } from "../../lib/i18n.js";
import { REASONS } from "./reasons.js";
import { actionPhrase, actorPhrase, subjectName } from "./wording.js";

/** @param {Record<string, string>} texts */
export function quoted(texts) {
  return Object.entries(texts).map(([lang, text]) => el("q", { lang, dir: "auto" }, text));
}

/** @param {import("../../lib/api-types.js").LogEntry} entry */
export function logLine(entry) {
  const reasons = listOf([...new Set(entry.reasons)].map((reason) => REASONS[reason]));
  const facts = [dayAndTime(entry.at), actorPhrase(entry), reasons].filter(Boolean);
  return el(
    "li",
    {},
    el("p", {}, el("b", {}, el("bdi", {}, subjectName(entry))), ": ", actionPhrase(entry)),
    quoted(entry.texts),
    el("p", { class: "soft" }, facts.join(" · ")),
  );
}
