/** Pictures of cards, drawn from the deck's sprite. Callers supply the spoken names. */

const SVG = "http://www.w3.org/2000/svg";
const CARD_BOX = "0 0 200 280";

/**
 * @param {string} symbol an id in art/deck.svg
 * @param {string} className
 * @param {string} viewBox
 * @returns {SVGSVGElement}
 */
function picture(symbol, className, viewBox) {
  const use = document.createElementNS(SVG, "use");
  use.setAttribute("href", `${document.documentElement.dataset.deck_url}#${symbol}`);
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/**
 * @param {string} card such as "QS" or "TH"
 * @returns {SVGSVGElement}
 */
export function cardFace(card) {
  return picture(card, "face", CARD_BOX);
}

/** @returns {SVGSVGElement} */
export function cardBack() {
  return picture("back", "face", CARD_BOX);
}

/**
 * A suit's shape, in the size and colour of the text around it.
 * @param {string} suit "C", "D", "H" or "S"
 * @returns {SVGSVGElement}
 */
export function suitMark(suit) {
  const mark = picture(`suit-${suit}`, "suit-mark", "0 0 100 100");
  mark.dataset.suit = suit;
  return mark;
}
