/**
 * What one seat knows when it has to decide. A bot is given this and nothing else.
 *
 * @import { Direction, Rules } from "../../lib/api-types.js"
 *
 * @typedef {object} PositionJson As the bot protocol has it.
 * @property {Rules} rules
 * @property {number} [number]
 * @property {number[]} totals
 * @property {Direction} pass
 * @property {number} seat
 * @property {string[]} dealt
 * @property {string[]} [passed]
 * @property {string[]} [received]
 * @property {number} [leader] Of the first trick. There is none before the pass.
 * @property {string[]} plays
 */

import { sorted, without } from "./cards.js";
import { ruleSet } from "./rule-set.js";
import { Tricks } from "./tricks.js";

export class Position {
  /** @param {PositionJson} json Of a real hand: it is not checked. */
  constructor(json) {
    this.rules = ruleSet(json.rules);
    this.number = json.number ?? 1;
    this.totals = json.totals;
    this.direction = json.pass;
    this.seat = json.seat;
    this.dealt = sorted(json.dealt);
    this.passed = sorted(json.passed ?? []);
    this.received = sorted(json.received ?? []);
    this.plays = json.plays;
    this.mustPass = json.leader === undefined;
    /** Before the pass there are none, and their leader means nothing. */
    this.tricks = new Tricks(this.rules, json.leader ?? 0, json.plays);
    const gone = [...this.passed, ...this.plays];
    this.holding = sorted(without([...this.dealt, ...this.received], gone));
  }

  legalPlays() {
    return this.mustPass ? [] : this.tricks.legalPlays(this.holding);
  }

  /** For each seat, the cards that its own plays show it not to hold. */
  ruledOut() {
    const { deck, seats } = this.rules;
    const ruledOut = seats.map(() => /** @type {Set<string>} */ (new Set()));
    let tricks = new Tricks(this.rules, this.tricks.leader);
    for (const card of this.plays) {
      // A banned card is played only by a seat for which the ban has lifted.
      for (const { liftsWith } of tricks.bans.filter((ban) => ban.forbids(card))) {
        for (const other of deck) if (!liftsWith(other)) ruledOut[tricks.turn].add(other);
      }
      tricks = tricks.after(card);
    }
    return ruledOut;
  }
}
