import { pointsTaken } from "../../rules/scoring.js";

const RIVAL_SHARE = 0.25;
const GAME = 30;

/** Turns the points of a trick into a cost for this seat, with an eye on the whole game. */
export class Stakes {
  #count;
  #standing;

  /** @param {import("./counting.js").Count} count */
  constructor(count) {
    const { tricks, totals } = count.position;
    this.#count = count;
    this.#standing = pointsTaken(tricks).map((points, seat) => totals[seat] + points);
  }

  /**
   * What this seat loses if `taker` is charged these points.
   * @param {number} taker
   * @param {number} points
   */
  cost(taker, points) {
    const { side, rules } = this.#count;
    const share = side.includes(taker) ? 1 : rules.teams ? -1 : -RIVAL_SHARE;
    return share * points + GAME * this.#ending(taker, points);
  }

  /**
   * 1 if these points end the game in defeat, -1 if in victory, and else 0.
   * @param {number} taker
   * @param {number} points
   */
  #ending(taker, points) {
    const { rules, side, seat } = this.#count;
    const standing = this.#standing;
    const total = standing[taker] + points;
    if (rules.hands || total < rules.target || Math.max(...standing) >= rules.target) return 0;
    if (rules.exact_target_halves && total === rules.target) return 0;
    if (side.includes(taker)) return 1;
    const bestRival = Math.min(...standing.filter((_, other) => !side.includes(other)));
    return standing[seat] < bestRival ? -1 : 1;
  }
}
