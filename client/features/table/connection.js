/** Joins the table's state to its transport: views come in, and moves go out. */

import { randomHex } from "../../lib/random.js";
import { announce } from "./announcer.js";
import { advance } from "./director.js";
import { reasonPhrase } from "./phrases.js";
import { playTune } from "./sounds.js";
import { outdatesChoice, state, update } from "./state.js";

/** @import { View } from "../../lib/api-types.js" */
/** @import { Move, Transport } from "../../transport/transport.js" */

/** @type {Transport} What this table is played over, from `connect` on. */
export let transport;
/** @type {Map<string, Set<(message: any) => void>>} */
const listeners = new Map();

/**
 * @param {Transport} over
 * @param {(why?: Error) => void} onTurnedAway
 */
export function connect(over, onTurnedAway) {
  transport?.close();
  transport = over;
  transport.open({
    onView: takeView,
    onRefusal: takeRefusal,
    onConnection: (connected, noRoom) => update({ connected, noRoom }),
    onSaved: advance,
    onTurnedAway,
    onMessage: (message) => tell(message.type, message),
  });
}

/**
 * Hears each message of a type, after the table has taken it in.
 * @param {string} type
 * @param {(message: any) => void} listener
 */
export function onMessage(type, listener) {
  listeners.set(type, (listeners.get(type) ?? new Set()).add(listener));
}

/**
 * @param {string} type
 * @param {object} message
 */
function tell(type, message) {
  for (const listener of listeners.get(type) ?? []) listener(message);
}

/** @type {(move: Move) => void} */
let send = (move) => transport.move(move);

/**
 * Hands each move of mine to `sender`. It must send it or `withdrawMove`.
 * @param {(move: Move) => void} sender
 */
export function sendMovesThrough(sender) {
  send = sender;
}

/**
 * Gives me back a move that was never sent, with its cards still chosen.
 * @param {string[]} cards
 */
export function withdrawMove(cards) {
  state.move = null;
  advance();
  update({ raised: cards, premove: null });
}

/**
 * Sends my move, and shows it at once. A game on this device saves it first.
 * @param {string} decision
 * @param {{play: string} | {pass: string[]}} choice
 */
export function makeMove(decision, choice) {
  const move = { id: randomHex(8), decision, ...choice };
  Object.assign(state, { move, premove: null, highlighted: [], objection: null });
  send(move);
  if (transport.device) update({});
  else advance();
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

/** @param {View} view */
function takeView(view) {
  const isSameDecision = view.decision === state.view?.decision;
  update({
    ...(outdatesChoice(view) && { raised: [], premove: null }),
    view,
    // What was on show from another seat, or from none, does not lead on to this.
    scene: view.seat === state.view?.seat ? state.scene : null,
    seatedAs: view.seat === null ? state.seatedAs : view.seats[view.seat].id,
    move: state.move?.decision === view.decision ? state.move : null,
    highlighted: isSameDecision ? state.highlighted : [],
    clockOffset: view.now ? view.now - Date.now() : state.clockOffset,
  });
  advance();
  tell("view", view);
}

/**
 * @param {string} code
 * @param {boolean} isFinal
 */
function takeRefusal(code, isFinal) {
  if (!state.view) return;
  if (isFinal) state.move = null;
  const reason = reasonPhrase(code, state.view);
  if (reason !== state.objection) object(reason);
  advance();
}
