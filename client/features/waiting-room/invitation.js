// What someone sees who opens a table's link and has no seat: enough to decide, and a way in.
import { api } from "../../lib/api.js";
import { actionButton } from "../../lib/controls.js";
import { toast } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { drawFrame, setText } from "./frame.js";
import { nameField } from "./name-field.js";
import { seating } from "./seating.js";
import { rulesPanel } from "./table-settings.js";

/** @import { Invitation } from "../../lib/api-types.js" */

// Someone with no seat has no socket, so this page asks.
const POLL_MS = 2000;

/** @type {Element | null} */
let showing = null;

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {() => void} onSeated
 */
export async function showInvitation(root, id, onSeated) {
  if (root.contains(showing)) return;
  const status = el("p", { role: "status" });
  showing = drawFrame(root, el("div", { class: "room-title" }, el("h1", {}, t("Hearts")), status));
  /** @type {((invitation: Invitation) => void) | undefined} */
  let update;
  let seated = false;

  async function refresh() {
    /** @type {Invitation} */
    const invitation = await api("GET", `/api/tables/${id}/invitation`);
    if (seated) return;
    if (invitation.seat !== null) {
      seated = true;
      showing = null;
      return onSeated();
    }
    update ??= build(root, invitation, status, refresh);
    update(invitation);
  }

  do {
    if (!document.hidden || !update) {
      await refresh().catch((error) => setText(status, explain(error)));
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  } while (!seated && root.contains(showing));
}

/**
 * @param {HTMLElement} root
 * @param {Invitation} first
 * @param {HTMLElement} status
 * @param {() => Promise<void>} refresh
 */
function build(root, first, status, refresh) {
  const title = el("h1", { tabindex: -1 });
  const seats = seating();
  const rules = rulesPanel(first);
  const name = nameField(() => [sit, ask].find((button) => !button.hidden)?.click());
  const sit = actionButton(t("Take a seat"), () => send("join"), "primary large");
  const ask = actionButton(t("Ask for a seat"), () => send("ask"), "primary");
  const watch = el("a", { class: "button", href: `/t/${first.id}?watch` }, t("Watch"));
  const elsewhere = el("a", { class: "button", href: "/" }, t("Play another game"));
  let hasAsked = false;

  /** @param {"join" | "ask"} command */
  async function send(command) {
    if (!(await name.save())) return name.input.focus();
    try {
      await api("POST", `/api/tables/${first.id}/${command}`);
    } catch (error) {
      if (/** @type {{code?: string}} */ (error).code !== "not_allowed") throw error;
      toast(t("The host removed you from this table."));
    } finally {
      await refresh();
    }
  }

  showing = drawFrame(
    root,
    el("div", { class: "room-title" }, title, status),
    el("div", { class: "room-first stack" }, name.element, rules.element),
    el("div", { class: "room-seats" }, seats.element),
    el("div", { class: "action-bar" }, watch, elsewhere, sit, ask),
  );

  return (/** @type {Invitation} */ invitation) => {
    const { phase, free, asked } = invitation;
    const host = invitation.host !== null && invitation.seats[invitation.host].name;
    const invites = host && t("{name} invites you to Hearts", { name: host });
    const declined = hasAsked && !asked;
    hasAsked ||= asked;
    setText(title, invites || t("Come and play Hearts"));
    setText(status, standing(invitation, declined));
    sit.hidden = phase !== "waiting" || free === 0;
    ask.hidden = !invitation.may_ask || asked;
    watch.hidden = !invitation.may_watch || phase === "waiting";
    name.element.hidden = sit.hidden && ask.hidden;
    elsewhere.hidden = !name.element.hidden || asked;
    seats.update(invitation);
    rules.update(invitation);
  };
}

/**
 * @param {Invitation} invitation
 * @param {boolean} declined
 */
function standing({ phase, free, asked, admitted, may_ask }, declined) {
  if (phase === "over") return t("This game is over.");
  if (admitted) return t("The host has agreed. You join at the next deal.");
  if (asked) return t("You have asked. If the host agrees, you join at the next deal.");
  if (declined) return t("The host has not given you a seat this time.");
  if (may_ask) return t("The game has started, but you can ask for a bot's seat.");
  if (phase === "waiting" && free > 0) return t("No sign-up needed. Just sit down.");
  return t("Every seat at this table is taken.");
}
