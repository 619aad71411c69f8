// What to call a tournament's players, and their pictures.
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { withPortrait } from "../../lib/portrait.js";
import { initialOf, likeness } from "../../lib/seat-names.js";

/** @import { TournamentPlayer, TournamentStanding, TournamentView } from "../../lib/api-types.js" */

const JEWELS = ["#9a6200", "#0d7468", "#b02a52", "#1f66b3", "#6b3fa0"];

/**
 * Namesakes and the nameless are told apart by the start of their id, which the CSV file has too.
 * @param {TournamentView} view
 * @returns {(player: TournamentPlayer | null) => string} null is a bot
 */
export function namer({ standings }) {
  const seen = new Set();
  const shared = new Set();
  for (const name of standings.map(({ name }) => likeness(name ?? ""))) {
    (seen.has(name) ? shared : seen).add(name);
  }
  return (player) => {
    if (!player) return t("Bot");
    const tag = player.id.slice(0, 3).toUpperCase();
    if (!player.name) return t("Player {n}", { n: tag });
    return shared.has(likeness(player.name)) ? `${player.name}\u00a0(${tag})` : player.name;
  };
}

/** @param {TournamentStanding} player */
export function roundel({ id, name, portrait }) {
  const picture = el("i", { class: "roundel", "aria-hidden": true }, initialOf(name ?? id));
  const sum = [...id].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  picture.style.setProperty("--jewel", JEWELS[sum % JEWELS.length]);
  return withPortrait(picture, portrait);
}

/**
 * The top of a long list, and my own row wherever it is.
 * @template Row
 * @param {Row[]} rows
 * @param {number} most
 * @param {(row: Row) => boolean} isMine
 */
export function topAndMine(rows, most, isMine) {
  return rows.filter((row, at) => at < most || isMine(row));
}
