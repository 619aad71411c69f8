/** The coach's reasons. The server sends a code with the facts that it has checked. */

import { cardName, suitName } from "../../lib/card-names.js";
import { catalogue, fill } from "../../lib/i18n.js";
import { seatName } from "../../lib/seat-names.js";

/** @import { Reason } from "../../lib/api-types.js" */

/**
 * @param {Reason | null} reason
 * @param {{seats: {kind: string, name: string | null}[]}} table
 * @returns {string | null} Null with no reason, or with one that only a newer page knows.
 */
export function reasonInWords(reason, { seats }) {
  const forms = reason && catalogue.reasons[reason.code];
  if (!forms) return null;
  const { card = "", suit = "", seat, points: n = 1 } = reason;
  // Never "You": a reason is about another seat, and speaks to the one that is deciding.
  const name = seat !== undefined && seats[seat] ? seatName({ seat: null, seats }, seat) : "";
  const facts = { n, name, card: card && cardName(card), suit: suit && suitName(suit) };
  return fill(forms[catalogue.plural(n)] ?? forms.at(-1), facts);
}
