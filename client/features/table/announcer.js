/** What a screen reader hears. Sentences are gathered, so that a run of plays is one message. */

import { el, find } from "../../lib/dom.js";

const LONGEST_MESSAGE = 16;
const MESSAGES_KEPT = 30;

const log = find("#announcements");
/** @type {string[]} */
let waiting = [];

/**
 * Keeps a sentence for the next message.
 * @param {string} sentence
 */
export function queueAnnouncement(sentence) {
  waiting.push(sentence);
}

export function flushAnnouncements() {
  queueMicrotask(() => {
    if (waiting.length === 0) return;
    log.append(el("p", {}, waiting.slice(-LONGEST_MESSAGE).join(" ")));
    waiting = [];
    if (log.childElementCount > MESSAGES_KEPT) log.firstElementChild?.remove();
  });
}

/**
 * Says a sentence now, after any that are waiting.
 * @param {string} sentence
 */
export function announce(sentence) {
  queueAnnouncement(sentence);
  flushAnnouncements();
}
