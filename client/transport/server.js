/** A table on the server: views and moves go over its socket, and the rest over HTTP. */

import { api } from "../lib/api.js";
import { afterPaint } from "../lib/dom.js";
import { carryEntropy, giveEntropy } from "./entropy.js";
import { TableSocket } from "./socket.js";

/** @import { View } from "../lib/api-types.js" */
/** @import { Listener, Move, Transport } from "./transport.js" */

/** Refusals that say "not now" rather than "no". */
const WORTH_RETRYING = ["cannot_store", "rate_limited", "server_full"];
const NO_ROOM = ["too_many_sockets", "server_full"];
const RETRY_DELAY = 1000;

/**
 * @param {string} tableId
 * @returns {Transport}
 */
export function serverTransport(tableId) {
  const table = `/api/tables/${tableId}`;
  /** @type {TableSocket | null} */
  let socket = null;
  /** @type {View | null} */
  let view = null;
  /** @type {Move | null} */
  let unanswered = null;
  /** @type {string | null} The error with which a busy server last refused my socket. */
  let noRoom = null;
  /** @type {string | null} */
  let commitmentAnswered = null;

  /** The move keeps its id, so the server counts it once however often it arrives. */
  function resend() {
    if (unanswered) socket?.ask({ type: "move", ...unanswered });
  }

  /**
   * @param {any} message
   * @param {Listener} listener
   */
  function receive(message, listener) {
    if (message.type === "view") {
      view = message;
      if (unanswered?.decision !== message.decision) unanswered = null;
      listener.onView(message);
      // The first cards come first, but in the waiting room the deal may be a moment away.
      if (message.phase === "waiting" || commitmentAnswered) stirNextDeal();
      else afterPaint(stirNextDeal);
    } else if (message.type === "refused" && unanswered && message.id === unanswered.id) {
      const isFinal = !WORTH_RETRYING.includes(message.error);
      if (isFinal) unanswered = null;
      else setTimeout(resend, RETRY_DELAY);
      listener.onRefusal(message.error, isFinal);
    } else {
      if (message.type === "refused" && NO_ROOM.includes(message.error)) noRoom = message.error;
      if (message.type === "ping") catchUp(message.seq);
      listener.onMessage(message);
    }
  }

  /** @param {number} seq The table's own, from its heartbeat. */
  function catchUp(seq) {
    if (seq > (view?.seq ?? 0)) socket?.send({ type: "sync" });
    else resend();
  }

  async function stirNextDeal() {
    const deal = view?.next_deal;
    if (!view || view.seat === null || !deal) return;
    if (deal.value || deal.commitment === commitmentAnswered) return;
    commitmentAnswered = deal.commitment;
    if (!(await giveEntropy(tableId, deal.commitment, view.number + 1))) commitmentAnswered = null;
  }

  return {
    open(listener) {
      socket = new TableSocket(tableId, {
        onMessage: (message) => receive(message, listener),
        onOpen() {
          noRoom = null;
          listener.onConnection(true, null);
          resend();
        },
        onDrop: () => listener.onConnection(false, noRoom),
        onTurnedAway: listener.onTurnedAway,
      });
    },
    close: () => socket?.close(),
    move(move) {
      unanswered = move;
      resend();
    },
    takeBack: (choice) => api("POST", `${table}/take-back`, { choice }),
    hint: (decision) => api("POST", `${table}/hint`, { decision }),
    blunder: async ({ decision, play, pass }) =>
      (await api("POST", `${table}/warning`, { decision, play, pass })).verdict,
    finishedHands: async () => (await api("GET", `${table}/hands`)).hands,
    review: (hand) => api("POST", `${table}/review`, { hand }),
    reviewAddress: async (fragment) => `/t/${tableId}/review${fragment}`,
    resume: () => api("POST", `${table}/resume`),
    leave: () => api("POST", `${table}/leave`),
    giveUp: () => api("POST", `${table}/give-up`),
    async playAgain() {
      const { id } = await api("POST", `${table}/again`);
      if (view) carryEntropy(view, id);
      return `/t/${id}`;
    },
  };
}
