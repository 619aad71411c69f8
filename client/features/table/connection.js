/** My line to the table: views come in, and a move goes out until the server has answered it. */

import { giveEntropy, randomHex } from "../../transport/entropy.js";
import { TableSocket } from "../../transport/socket.js";
import { announce } from "./announcer.js";
import { advance } from "./director.js";
import { reasonPhrase } from "./phrases.js";
import { playTune } from "./sounds.js";
import { state, update } from "./state.js";

/** @import { View } from "../../lib/types.js" */

/** Refusals that say "not now" rather than "no". */
const WORTH_RETRYING = ["cannot_store", "rate_limited", "server_full"];
const NO_ROOM = ["too_many_sockets", "server_full"];
const RETRY_DELAY = 1000;

/** @type {TableSocket | null} */
let socket = null;
/** @type {Map<string, Set<(message: any) => void>>} */
const listeners = new Map();
/** @type {string | null} */
let commitmentAnswered = null;

/**
 * @param {string} tableId
 * @param {() => void} onTurnedAway Called if I have, or am left with, no place at the table.
 */
export function connect(tableId, onTurnedAway) {
  socket?.close();
  socket = new TableSocket(tableId, {
    onMessage: receive,
    onOpen() {
      update({ connected: true, noRoom: null });
      resend();
    },
    onDrop: () => update({ connected: false }),
    onTurnedAway,
  });
}

export function disconnect() {
  socket?.close();
  socket = null;
}

/**
 * Hears each message of a type from the server, after the table has taken it in.
 * @param {string} type
 * @param {(message: any) => void} listener
 */
export function onMessage(type, listener) {
  listeners.set(type, (listeners.get(type) ?? new Set()).add(listener));
}

/**
 * @param {object} message
 * @returns {boolean} Whether the line was open.
 */
export function send(message) {
  return socket?.send(message) ?? false;
}

/**
 * Shows my move at once, and sends it.
 * @param {string} decision
 * @param {{play: string} | {pass: string[]}} choice
 */
export function makeMove(decision, choice) {
  const move = { id: randomHex(8), decision, ...choice };
  Object.assign(state, { move, premove: null, highlighted: [], objection: null });
  resend();
  advance();
}

/**
 * Says why my try did not work.
 * @param {string} objection
 */
export function object(objection) {
  update({ objection });
  announce(objection);
  playTune("refused");
}

/** The move keeps its id, so the server counts it once however often it arrives. */
function resend() {
  if (state.move) socket?.ask({ type: "move", ...state.move });
}

/** @param {any} message */
function receive(message) {
  if (message.type === "view") takeView(message);
  else if (message.type === "refused" && message.id === state.move?.id) takeRefusal(message.error);
  else if (message.type === "refused" && NO_ROOM.includes(message.error))
    state.noRoom = message.error;
  else if (message.type === "ping") catchUp(message.seq);
  for (const listener of listeners.get(message.type) ?? []) listener(message);
}

/** @param {View} view */
function takeView(view) {
  const isSameDecision = view.decision === state.view?.decision;
  update({
    view,
    move: state.move?.decision === view.decision ? state.move : null,
    highlighted: isSameDecision ? state.highlighted : [],
    clockOffset: view.now ? view.now - Date.now() : state.clockOffset,
  });
  advance();
  stirNextDeal(view);
}

/** @param {string} code */
function takeRefusal(code) {
  if (!state.view) return;
  if (WORTH_RETRYING.includes(code)) setTimeout(resend, RETRY_DELAY);
  else state.move = null;
  const reason = reasonPhrase(code, state.view);
  if (reason !== state.objection) object(reason);
  advance();
}

/** @param {number} seq The table's own, from its heartbeat. */
function catchUp(seq) {
  if (seq > (state.view?.seq ?? 0)) send({ type: "sync" });
  else resend();
}

/** @param {View} view */
async function stirNextDeal({ id, seat, number, next_deal: deal }) {
  if (seat === null || !deal || deal.value || deal.commitment === commitmentAnswered) return;
  commitmentAnswered = deal.commitment;
  if (!(await giveEntropy(id, deal.commitment, number + 1))) commitmentAnswered = null;
}
