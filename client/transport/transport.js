/**
 * What a table is played over. The table's screen knows nothing else of where its game runs.
 *
 * @import { Hint, ReplayedHand, Reviews, Verdict, View } from "../lib/api-types.js"
 *
 * @typedef {{id: string, decision: string, play?: string, pass?: string[]}} Move
 *
 * @typedef {object} Listener
 * @property {(view: View) => void} onView Every view is whole.
 * @property {(code: string, isFinal: boolean) => void} onRefusal Of my move. Unless the refusal is
 *   final, the transport tries again by itself.
 * @property {(connected: boolean, why: string | null) => void} onConnection `why` is an error code.
 * @property {() => void} onSaved A game on this device has my move, which may now be shown.
 * @property {(why?: Error) => void} onTurnedAway I have, or am left with, no place at the table.
 * @property {(message: {type: string}) => void} onMessage Anything else, such as chat.
 *
 * What returns a promise rejects with an error that has a `code`.
 * @typedef {object} Transport
 * @property {{isStored: boolean}} [device] Only of a game that runs on this device.
 * @property {(listener: Listener) => void} open
 * @property {() => void} close
 * @property {(move: Move) => void} move Answered by a view or a refusal, and counted once.
 * @property {(choice: string[]) => Promise<View>} takeBack Goes back to a view's `last_choice`.
 * @property {(decision: string) => Promise<Hint & {offline?: boolean}>} hint
 * @property {(move: Move) => Promise<Verdict | null>} blunder The verdict on a move that has not
 *   been sent, if it is a blunder.
 * @property {() => Promise<ReplayedHand[]>} finishedHands
 * @property {(hand: number) => Promise<Reviews>} review Starts the review of my play in one of
 *   `finishedHands`, and says how it stands.
 * @property {(fragment: string) => Promise<string>} reviewAddress Of the page that replays them.
 * @property {() => Promise<unknown>} resume Takes my seat back from the bot that covers it.
 * @property {() => Promise<unknown>} leave After the game, it turns down the rematch.
 * @property {() => Promise<unknown>} giveUp Ends a game against bots alone.
 * @property {() => Promise<string>} playAgain Gives the address of the next game's page.
 */

export {};
