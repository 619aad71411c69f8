/** Scores as people write them, with a real minus sign. */

/**
 * A change of score as people write it: +3, 0, −10.
 * @param {number} points
 */
export function signed(points) {
  return points > 0 ? `+${points}` : figure(points);
}

/** @param {number} points */
export function figure(points) {
  return String(points).replace("-", "−");
}
