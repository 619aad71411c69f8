/** The menu: everything that can be looked at or done at any time. */

import { segments } from "../../../lib/controls.js";
import { openDialog, toast } from "../../../lib/dialog.js";
import { el } from "../../../lib/dom.js";
import { explain } from "../../../lib/errors.js";
import { ruleDifferences } from "../../../lib/house-rules.js";
import { language, languages, setLanguage, t, tn } from "../../../lib/i18n.js";
import { occasion, panelButtonsFor, transport } from "../add-ons.js";
import { isDuplicate } from "../sides.js";
import { openLeaving } from "./leaving.js";
import { openLastTrick, openMyPass } from "./recall.js";
import { openScoreSheet } from "./score-sheet.js";
import { openSettings } from "./settings.js";
import { openShortcuts } from "./shortcuts.js";

/** @import { Game } from "../state.js" */

const loadRoom = () => import("../../waiting-room/room.js");
const loadDevice = () => import("../../device-games/dialogs.js");

/** @param {Game} game */
export function openMenu(game) {
  const { view } = game;
  const { home } = occasion;
  const isSeated = view.seat !== null;
  const isRealGame = isSeated && view.kind !== "practice" && view.phase !== "over";
  /** @type {(label: string, action: () => unknown, look?: string) => HTMLElement} */
  const item = (label, action, look = "") => {
    const onclick = async () => {
      menu.close();
      try {
        await action();
      } catch (error) {
        toast(explain(error));
      }
    };
    return el("button", { type: "button", class: `button ${look}`, onclick }, label);
  };

  const thisGame = group(t("This game"), [
    item(t("Score sheet"), () => openScoreSheet(game)),
    item(t("Last trick"), () => openLastTrick(game)),
    isSeated && item(t("My pass"), () => openMyPass(game)),
    item(t("This table’s rules"), () => openRules(game)),
    ...panelButtonsFor("menu", view).map(({ label, onClick }) => item(label, () => onClick(view))),
    home !== undefined && el("a", { class: "button", href: home.href }, home.label),
  ]);
  const onServer = [
    item(t("Invite a friend"), async () => (await loadRoom()).openInvite(view.id)),
    view.seat === view.host &&
      item(t("Table settings"), async () => (await loadRoom()).openTableSettings(view)),
    item(t("Move to another device"), async () => (await loadRoom()).openHandover(view.id)),
  ];
  const onDevice = [
    item(t("Invite a friend"), async () => (await loadDevice()).offerNewTable(view)),
    item(t("Move to another device"), async () => (await loadDevice()).explainStaying()),
  ];
  const thisTable = group(t("This table"), transport.device ? onDevice : onServer);
  const choices = languages.map(({ code, name }) => /** @type {[string, string]} */ ([code, name]));
  const thisDevice = group(t("This device"), [
    item(t("Settings"), openSettings),
    item(t("Keyboard shortcuts"), openShortcuts, "needs-keyboard"),
    segments(t("Language"), choices, language, setLanguage),
  ]);
  const ways = el(
    "div",
    { class: "ways-out" },
    el("a", { class: "button quiet", href: "/" }, t("Front page")),
    isRealGame && item(t("Leave the game"), () => openLeaving(view), "quiet leave"),
  );
  const groups = [thisGame, isRealGame && !isDuplicate(view) && thisTable, thisDevice, ways];
  const menu = openDialog(t("Menu"), el("div", { class: "menu" }, groups));
}

/**
 * @param {string} title
 * @param {(HTMLElement | false)[]} items
 */
function group(title, items) {
  return el("div", { role: "group", "aria-label": title }, el("h3", {}, title), items);
}

/** @param {Game} game */
export function openRules({ view }) {
  const { timer } = view.settings;
  const differences = ruleDifferences(view.rules);
  const sentences =
    differences.length > 0 ? differences : [t("This table plays the standard game.")];
  if (timer)
    sentences.push(tn("A turn may take {n} second.", "A turn may take {n} seconds.", timer));
  const which = transport.device
    ? `rules=${encodeURIComponent(JSON.stringify(view.rules))}`
    : `table=${view.id}`;
  const content = [
    el(
      "ul",
      { class: "table-rules" },
      sentences.map((sentence) => el("li", {}, sentence)),
    ),
    el(
      "a",
      { class: "button", href: `/rules?${which}`, target: "_blank" },
      t("Read all the rules"),
    ),
  ];
  openDialog(t("This table’s rules"), el("div", { class: "stack" }, content));
}
