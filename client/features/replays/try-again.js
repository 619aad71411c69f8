/** Playing on from the step on show, against the bots. */

import { api } from "../../lib/api.js";
import { PASS } from "./moment.js";
import { shownHand, state } from "./state.js";

export function mayTryAgain() {
  return state.step < (shownHand().settled_at ?? Number.POSITIVE_INFINITY);
}

export async function tryAgain() {
  const { step, seat } = state;
  const { record } = shownHand();
  const { id } = await api("POST", "/api/practice", {
    record: { ...record, proof: null, plays: record.plays.slice(0, Math.max(step, 0)) },
    seat,
    bots: "hard",
    pass_again: step === PASS,
  });
  location.assign(`/t/${id}`);
}
