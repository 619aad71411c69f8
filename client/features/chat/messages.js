// What has been said at this table, and whom I would rather not hear.
import { api } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { seatName } from "../../lib/seat-names.js";
import * as settings from "../../lib/settings.js";

/** @import { View } from "../../lib/api-types.js" */
/** @import { Message } from "./phrases.js" */

const KEPT = 50;
const MOST_MUTED = 200;

/** @type {Message[]} */
let messages = [];
/** @type {Set<() => void>} */
export const watchers = new Set();

function changed() {
  for (const watcher of watchers) watcher();
}
settings.subscribe("muted", changed);
settings.subscribe("muteAll", changed);

/** @returns {string[]} */
const mutedPeople = () => settings.get("muted", /** @type {string[]} */ ([]));

/** @param {string} person */
export const isMuted = (person) => mutedPeople().includes(person);

/**
 * Muting is this browser's own business: it lasts across tables, and nobody is told.
 * @param {string} person
 * @param {boolean} muted
 */
export function setMuted(person, muted) {
  const others = mutedPeople().filter((other) => other !== person);
  settings.set("muted", muted ? [...others, person].slice(-MOST_MUTED) : others);
}

/**
 * @param {View} view
 * @param {Message} message
 */
export function isMine({ seat, seats }, { person }) {
  return seat !== null && seats[seat].id === person;
}

/**
 * @param {View} view
 * @param {Message} message
 */
export function isHeard(view, message) {
  return isMine(view, message) || !(settings.get("muteAll", false) || isMuted(message.person));
}

/** @param {View} view */
export function heard(view) {
  return messages.filter((message) => isHeard(view, message));
}

/**
 * @param {View} view
 * @param {Message} message
 */
export function speaker(view, { person }) {
  const seat = view.seats.findIndex(({ id }) => id === person);
  return seat < 0 ? t("Guest") : seatName(view, seat);
}

/**
 * @param {Message} message
 * @returns {boolean} Whether it is new: my own comes both as an answer and over the socket.
 */
export function note(message) {
  if (messages.some(({ number }) => number === message.number)) return false;
  messages = [...messages, message].sort((one, other) => one.number - other.number).slice(-KEPT);
  changed();
  return true;
}

/**
 * Takes the server's word for what has been said, as after a lost connection or a block.
 * @param {string} tableId
 */
export async function catchUp(tableId) {
  const before = new Set(messages);
  /** @type {Message[]} */
  const stored = (await api("GET", `/api/tables/${tableId}/remarks`)).remarks;
  const meanwhile = messages.filter((message) => !before.has(message));
  messages = stored;
  meanwhile.forEach(note);
  changed();
}
