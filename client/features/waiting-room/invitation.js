// What someone sees who opens a table's link and has no seat: enough to decide, and a way in.
import { actionButton } from "../../lib/controls.js";
import { el, fill } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { occasionName } from "../../lib/occasion.js";
import { drawFrame, setText } from "./frame.js";
import { nameField } from "./name-field.js";
import { fetchProspects, isUnwelcome, prospectButtons, prospectPhrase } from "./prospects.js";
import { requestSeat } from "./seat-request.js";
import { seating } from "./seating.js";
import { rulesPanel } from "./table-settings.js";

/** @import { Prospects } from "./prospects.js" */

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
  /** @type {((invitation: Prospects) => void) | undefined} */
  let update;
  let seated = false;

  async function refresh() {
    const invitation = await fetchProspects(id);
    if (seated) return;
    // The end of a game is its owner's to see, on whichever device it was played.
    const isMyResult = invitation.phase === "over" && invitation.may_take_seat_back;
    if (invitation.seat !== null || isMyResult) {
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
 * @param {Prospects} first
 * @param {HTMLElement} status
 * @param {() => Promise<void>} refresh
 */
function build(root, first, status, refresh) {
  const title = el("h1", { tabindex: -1 });
  const seats = seating();
  const rules = rulesPanel(first);
  const name = nameField(() => [sit, buttons.ask].find((button) => !button.hidden)?.click());
  const sit = actionButton(t("Take a seat"), () => send("join"), "primary large");
  const buttons = prospectButtons(first.id, () => send("ask"), refresh);
  const watch = el("a", { class: "button", href: `/t/${first.id}?watch` }, t("Watch"));
  const elsewhere = el("a", { class: "button", href: "/" }, t("Play another game"));
  const way = wayOn(first);
  if (way) fill(elsewhere, way.label).href = way.href;

  /** @param {"join" | "ask"} command */
  async function send(command) {
    if (!(await name.save())) return name.input.focus();
    await requestSeat(first.id, command).finally(refresh);
  }

  showing = drawFrame(
    root,
    el("div", { class: "room-title" }, title, status),
    el("div", { class: "room-first stack" }, name.element, rules.element),
    el("div", { class: "room-seats" }, seats.element),
    el("div", { class: "action-bar" }, watch, elsewhere, sit, buttons.all),
  );

  return (/** @type {Prospects} */ invitation) => {
    const { phase, free } = invitation;
    const host = invitation.host !== null && invitation.seats[invitation.host].name;
    const invites = host && t("{name} invites you to Hearts", { name: host });
    setText(title, occasionName(first) || invites || t("Come and play Hearts"));
    setText(status, prospectPhrase(invitation) ?? welcome(invitation));
    const hasButtons = buttons.update(invitation);
    const hasSeatElsewhere = invitation.may_take_seat_back || invitation.signedOut;
    sit.hidden = free === 0 || hasSeatElsewhere || isUnwelcome(invitation);
    watch.hidden = !invitation.may_watch || phase === "waiting";
    name.element.hidden = sit.hidden && buttons.ask.hidden;
    elsewhere.hidden = !sit.hidden || hasButtons;
    seats.update(invitation);
    rules.update(invitation);
  };
}

/**
 * Nobody can join a table whose deals others play too, so its link leads on to where they can.
 * @param {Prospects} invitation
 */
function wayOn({ belongs_to }) {
  if (!belongs_to) return null;
  return belongs_to.date
    ? { label: t("Go to these deals"), href: `/daily/${belongs_to.date}` }
    : { label: t("Go to the tournament"), href: `/tournaments/${belongs_to.tournament}` };
}

/** @param {Prospects} invitation */
function welcome({ kind, phase, free, may_ask, may_watch, settings }) {
  if (kind === "daily") return t("This is someone else’s try. You can play the same cards.");
  if (kind === "tournament" && !may_watch) return t("This table can be seen when its round ends.");
  if (phase === "over") return t("This game is over.");
  if (may_ask && settings.drop_in) return t("Ask, and a seat is yours from the next deal.");
  if (may_ask) return t("The game has started, but you can ask for a bot's seat.");
  return free > 0
    ? t("No sign-up needed. Just sit down.")
    : t("Every seat at this table is taken.");
}
