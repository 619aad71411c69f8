/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * The last of a list that is not empty.
 * @template Item
 * @param {Item[]} items
 */
export const last = (items) => items[items.length - 1];

/**
 * The item of least cost, and of equals the first.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} cost
 */
export function least(items, cost) {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}
