/** Where each of my cards lies: the order, the rows and the gentle arc. Pure geometry. */

const RANKS = "23456789TJQKA";
// Black and red alternate, so that neighbouring suits are easy to tell apart.
const SUITS = "CDSH";
const CARD_SHAPE = 1.4;
/** The least strip of a card, in pixels, that a finger can hit without a slip. */
const FINGER = 30;
/** The strip, in pixels, that small cards spread to where there is room. */
const TOUCH_TARGET = 44;
/** These are shares of a card's width: the strip that its index needs, and the widest strip. */
const INDEX_STRIP = 0.36;
const WIDEST_STRIP = 0.72;
/** These are shares of a card's height. */
const HEADROOM = 0.17;
const BACK_ROW_SHOWN = 0.65;
const ARC = 0.07;
const TILTED_CORNER = 0.03;
const TILT_DEGREES = 4;

/** @typedef {{x: number, y: number, tilt: number}} Place */

/**
 * @param {string[]} cards
 * @param {string} order "suit", "suit-down" or "rank".
 */
export function sortCards(cards, order) {
  /** @param {string} card */
  const key = (card) => {
    const rank = RANKS.indexOf(card.charAt(0));
    const suit = SUITS.indexOf(card.charAt(1));
    if (order === "rank") return rank * SUITS.length + suit;
    return suit * RANKS.length + (order === "suit-down" ? RANKS.length - 1 - rank : rank);
  };
  return [...cards].sort((one, other) => key(one) - key(other));
}

/**
 * Lays out a holding in the room given.
 * @param {string[]} holding The cards to lay out, sorted.
 * @param {string[]} whole The same with those already played, so that no card changes its row.
 * @param {{width: number, height: number, rows: number}} room `rows` is the most it has space for.
 * @returns {{cardWidth: number, step: number, places: Map<string, Place>}} `step` is the width
 *   that shows of each card.
 */
export function layOut(holding, whole, { width, height, rows }) {
  const longestRow = Math.ceil(whole.length / rows);
  const cardWidth = Math.min(
    height / heightOf(rows) / CARD_SHAPE,
    width / (1 + INDEX_STRIP * Math.max(longestRow - 1, 0)),
  );
  const cardHeight = cardWidth * CARD_SHAPE;
  const strip = Math.max(FINGER, INDEX_STRIP * cardWidth);
  const fitInRow = Math.max(Math.floor((width - cardWidth) / strip) + 1, longestRow);

  let lines = [holding];
  if (rows > 1 && holding.length > fitInRow - 2) {
    const back = whole.slice(0, rowBreak(whole, fitInRow));
    lines = [
      holding.filter((card) => back.includes(card)),
      holding.filter((card) => !back.includes(card)),
    ].filter((line) => line.length > 0);
  }

  const longest = Math.max(2, ...lines.map((line) => line.length));
  const widest = Math.max(WIDEST_STRIP * cardWidth, Math.min(TOUCH_TARGET, cardWidth));
  const step = Math.min((width - cardWidth) / (longest - 1), widest);
  const spare = height - cardHeight * heightOf(lines.length);
  /** @type {Map<string, Place>} */
  const places = new Map();
  lines.forEach((line, row) => {
    line.forEach((card, at) => {
      const fromMiddle = (at - (line.length - 1) / 2) * step;
      const bend = fromMiddle / Math.max((width - cardWidth) / 2, 1);
      places.set(card, {
        x: (width - cardWidth) / 2 + fromMiddle,
        y:
          spare / 2 +
          cardHeight * (HEADROOM + row * BACK_ROW_SHOWN + (ARC * bend ** 2) / lines.length),
        tilt: (TILT_DEGREES * bend) / lines.length,
      });
    });
  });
  return { cardWidth, step, places };
}

/**
 * The height that some rows need, in cards.
 * @param {number} rows
 */
function heightOf(rows) {
  return 1 + HEADROOM + ARC / rows + TILTED_CORNER + (rows - 1) * BACK_ROW_SHOWN;
}

/**
 * Where the second row starts: between two suits if both rows then fit, else in the middle.
 * @param {string[]} cards
 * @param {number} fitInRow
 */
function rowBreak(cards, fitInRow) {
  const middle = Math.floor(cards.length / 2);
  const between = cards
    .map((_, at) => at)
    .filter((at) => at > 0 && cards[at]?.charAt(1) !== cards[at - 1]?.charAt(1))
    .filter((at) => Math.max(at, cards.length - at) <= fitInRow)
    .sort((one, other) => Math.abs(one - middle) - Math.abs(other - middle));
  return between[0] ?? middle;
}
