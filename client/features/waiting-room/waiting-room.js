// The table before its game starts. It is built once and then updated in place, so that news of
// the others never touches what I am typing or choosing.
import { api } from "../../lib/api.js";
import { actionButton } from "../../lib/controls.js";
import { toast } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { t, tn } from "../../lib/i18n.js";
import { seatName } from "../../lib/seat-names.js";
import { portraitButton } from "../portraits/button.js";
import { drawFrame, setText } from "./frame.js";
import { openHandover } from "./handover.js";
import { showInvitation } from "./invitation.js";
import { nameField } from "./name-field.js";
import { openSeat } from "./seat-dialog.js";
import { seating } from "./seating.js";
import { inviting } from "./sharing.js";
import { rulesPanel, settingsPanel } from "./table-settings.js";

/** @import { View } from "../../lib/api-types.js" */

/** @type {{site: Element, update: (view: View) => void} | null} */
let room = null;

/**
 * @param {HTMLElement} root
 * @param {View} view
 */
export function drawWaitingRoom(root, view) {
  // A watcher has nothing to watch yet, and may as well be offered a seat.
  if (view.seat === null) {
    showInvitation(root, view.id, () => location.replace(`/t/${view.id}`));
    return;
  }
  if (!room || !root.contains(room.site)) room = build(root, view);
  room.update(view);
}

/** @param {View} view */
const occupants = (view) => view.seats.map(({ id }) => id).join();

/**
 * @param {HTMLElement} root
 * @param {View} view
 */
function build(root, view) {
  const table = `/api/tables/${view.id}`;
  /** @type {HTMLDialogElement | undefined} */
  let seatDialog;

  const title = el("h1", { tabindex: -1 });
  const count = el("p", { role: "status" });
  const seats = seating((seat) => {
    seatDialog = openSeat(view, seat);
  });
  const seatsNote = el(
    "p",
    { class: "seating-note soft" },
    t("Tap a seat to move people or set its bot."),
  );
  const shuffle = actionButton(t("Shuffle the seats"), shuffleSeats, "small");
  const name = nameField();
  const rules = rulesPanel(view);
  const settings = settingsPanel(view);
  const waiting = el("p");
  const start = actionButton(t("Start the game"), startGame, "primary large");

  async function startGame() {
    if (await name.save()) await api("POST", `${table}/start`);
    else name.input.focus();
  }

  async function shuffleSeats() {
    await api("POST", `${table}/shuffle`);
    toast(t("The seats are shuffled."));
  }

  async function leave() {
    await api("POST", `${table}/leave`);
    location.assign("/");
  }

  const invite = el(
    "section",
    { class: "panel", "aria-label": t("Invite friends") },
    inviting(view.id),
  );
  const waysOut = el(
    "div",
    { class: "row" },
    actionButton(t("Move to another device"), () => openHandover(view.id), "small"),
    actionButton(t("Leave the table"), leave, "small"),
  );
  const seatTools = el("div", { class: "row seat-tools" }, shuffle, portraitButton("small"));
  const site = drawFrame(
    root,
    el("div", { class: "room-title" }, title, count),
    el("div", { class: "room-first stack" }, invite, name.element),
    el("div", { class: "room-seats stack" }, seats.element, seatsNote, seatTools),
    el("div", { class: "room-rest stack" }, rules.element, settings.element, waysOut),
    el("div", { class: "action-bar" }, start, waiting),
  );

  /** @param {View} now */
  function update(now) {
    // Its buttons name seats, which would now mean other people.
    if (occupants(now) !== occupants(view)) seatDialog?.close();
    view = now;
    const isHost = view.seat === view.host;
    const free = view.seats.filter(({ kind }) => kind !== "person").length;
    setText(title, isHost ? t("Your table is ready") : t("You have a seat"));
    setText(count, free && view.kind !== "rated" ? freeSeats(free) : t("Everyone is here."));
    // A match starts by itself within seconds, and there is nothing to arrange.
    invite.hidden = waysOut.hidden = name.element.hidden = view.kind === "rated";
    const host = view.host !== null && seatName(view, view.host);
    setText(waiting, host ? t("Waiting for {name} to start", { name: host }) : t("Starting soon"));
    start.hidden = seatsNote.hidden = shuffle.hidden = !isHost;
    waiting.hidden = isHost;
    for (const part of [seats, rules, settings]) part.update(view);
  }

  return { site, update };
}

/** @param {number} free */
function freeSeats(free) {
  return tn(
    "{n} seat is free. A bot takes it if nobody comes.",
    "{n} seats are free. Bots take any that are left.",
    free,
  );
}
