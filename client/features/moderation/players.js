// What can be done about another player: mute, block or report.
import { api } from "../../lib/api.js";
import { actionButton, toggle } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { seatName } from "../../lib/seat-names.js";
import * as settings from "../../lib/settings.js";
import { catchUp, isMuted, setMuted } from "../chat/messages.js";
import { openReport } from "./report.js";

/** @import { Blocks, View } from "../../lib/api-types.js" */

/** @param {View} view */
export async function openPlayers(view) {
  /** @type {Blocks} */
  const { blocked } = await api("GET", "/api/me/blocks").catch(() => ({ blocked: [] }));
  const rows = view.seats.map(({ id }, seat) => {
    if (!id || seat === view.seat) return null;
    const isBlocked = blocked.some((person) => person.id === id);
    return playerRow(view.id, id, seatName(view, seat), isBlocked);
  });
  const muteAll = toggle(t("Mute everyone"), settings.get("muteAll", false), (on) =>
    settings.set("muteAll", on),
  );
  const help = t("You are never matched with someone you block. Nobody is told.");
  openDialog(
    t("Players"),
    el("div", { class: "stack" }, rows, el("p", { class: "soft" }, help), muteAll),
  );
}

/**
 * @param {string} tableId
 * @param {string} person
 * @param {string} name
 * @param {boolean} isBlocked
 */
function playerRow(tableId, person, name, isBlocked) {
  /** @param {boolean} on */
  async function setBlocked(on) {
    await api(on ? "PUT" : "DELETE", `/api/me/blocks/${person}`);
    catchUp(tableId).catch(() => {});
  }
  const report = async () =>
    openReport(
      name,
      t("The server’s moderators get this, with what the player said here."),
      (complaint) => api("POST", `/api/tables/${tableId}/report`, { person, ...complaint }),
    );
  const buttons = [
    latch(t("Mute"), isMuted(person), async (on) => setMuted(person, on)),
    latch(t("Block"), isBlocked, setBlocked),
    actionButton(t("Report"), report),
  ];
  return el(
    "fieldset",
    { class: "player-actions" },
    el("legend", {}, el("bdi", {}, name)),
    buttons,
  );
}

/**
 * A button that stays pressed, once the change has been made.
 * @param {string} label
 * @param {boolean} isOn
 * @param {(on: boolean) => Promise<unknown>} change
 */
function latch(label, isOn, change) {
  const button = actionButton(label, async () => {
    await change(!isOn);
    isOn = !isOn;
    button.setAttribute("aria-pressed", String(isOn));
  });
  button.setAttribute("aria-pressed", String(isOn));
  return button;
}
