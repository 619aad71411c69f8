// A player on the moderator's page: how they stand, the reports about them, and what can be done.
import { actionButton } from "../../lib/controls.js";
import { el } from "../../lib/dom.js";
import { inALine } from "../../lib/format.js";
import { dayAndTime, t } from "../../lib/i18n.js";
import { EMOJI, PHRASES } from "../chat/phrases.js";
import { openBan, openMute, openRename } from "./dialogs.js";
import { REASONS } from "./reasons.js";
import { banPhrase, mutePhrase, playerFacts, playerName } from "./wording.js";

/** @import { OpenReport, PlayerStanding } from "../../lib/api-types.js" */
/** @typedef {(method: string, path: string, body?: object) => Promise<unknown>} Act */

/**
 * @param {PlayerStanding} player
 * @param {OpenReport[]} reports
 * @param {Act} act
 */
export function playerCard(player, reports, act) {
  /** @type {Act} */
  const onPlayer = (method, path, body) => act(method, `players/${player.id}/${path}`, body);
  const name = playerName(player);
  /** @type {(path: string) => (body: object) => Promise<unknown>} */
  const put = (path) => (body) => onPlayer("PUT", path, { ...body, report: reports[0]?.id });
  const buttons = [
    actionButton(t("Mute"), async () => openMute(name, put("mute"))),
    actionButton(t("Ban"), async () => openBan(name, put("ban"))),
    actionButton(t("Rename"), async () => openRename(name, player.id, put("name"))),
  ];
  const isInReach = !player.deleted && !player.moderator;
  const card = el(
    "div",
    { class: "panel stack", role: "group", "aria-label": name },
    el(
      "div",
      {},
      el("h3", {}, el("bdi", {}, name)),
      el("p", { class: "soft" }, inALine(playerFacts(player))),
    ),
    restrictionRows(player, (path) => onPlayer("DELETE", path)),
    reports.map((report) =>
      evidence(report, player, () => onPlayer("POST", "dismiss", { report: report.id })),
    ),
    isInReach && el("div", { class: "player-actions" }, buttons),
    player.moderator && el("p", { class: "soft" }, explainModerator()),
  );
  return el("li", {}, card);
}

export const explainModerator = () => t("Only the server’s host can act against a moderator.");

/**
 * @param {PlayerStanding} player
 * @param {(path: string) => Promise<unknown>} lift
 */
function restrictionRows({ banned, banned_until, muted_until, name_fixed, moderator }, lift) {
  /** @type {(text: string, label: string, path: string) => HTMLElement} */
  const row = (text, label, path) =>
    el(
      "div",
      { class: "section-head" },
      el("b", { class: "problem" }, text),
      !moderator && actionButton(label, () => lift(path), "small"),
    );
  return [
    banned && row(banPhrase(banned_until), t("Lift the ban"), "ban"),
    muted_until !== null && row(mutePhrase(muted_until), t("Lift the mute"), "mute"),
    name_fixed && row(t("Renamed"), t("Let them choose a name"), "name"),
  ];
}

/**
 * @param {OpenReport} report
 * @param {PlayerStanding} player
 * @param {() => Promise<unknown>} dismiss
 */
function evidence({ reason, at, reporter, name, tournament, said, note }, player, dismiss) {
  /** @type {(label: string, texts: (string | null | false)[]) => HTMLElement[]} */
  const part = (label, texts) => {
    const values = texts.flatMap((text) => (text ? el("dd", { dir: "auto" }, text) : []));
    return values.length > 0 ? [el("dt", {}, label), ...values] : [];
  };
  return el(
    "div",
    { class: "evidence" },
    el(
      "div",
      { class: "section-head" },
      el("div", {}, el("b", {}, REASONS[reason]), el("p", { class: "soft" }, dayAndTime(at))),
      actionButton(t("Dismiss"), dismiss, "small"),
    ),
    el(
      "dl",
      {},
      part(t("Name at the time"), [name !== player.name && name]),
      part(t("Name of their tournament"), [tournament]),
      part(t("What they said"), said.map(readable)),
      part(t("Reported by"), [reporter ?? t("Guest")]),
      part(t("The reporter’s note"), [note]),
    ),
  );
}

/** @param {string} quote */
function readable(quote) {
  const key = /^\[([a-z_]+)]$/.exec(quote)?.[1] ?? "";
  const phrase = Object.keys(PHRASES).includes(key) ? PHRASES[key] : EMOJI[key]?.[0];
  return phrase ?? quote;
}
