/**
 * @param {number} items
 * @param {number} chosen
 */
function combinations(items, chosen) {
  let ways = 1;
  for (let step = 1; step <= chosen; step++) ways = (ways * (items - chosen + step)) / step;
  return ways;
}

/**
 * The chance that a card stays on top when everyone after it ducks if they can.
 * @param {number} under Cards of its suit that are out below it.
 * @param {number} over
 * @param {number} toPlay How many of the followers have yet to play.
 * @param {number} followers
 */
export function chanceToTake(under, over, toPlay, followers) {
  if (!over || !toPlay) return 1;
  const done = followers - toPlay;
  let chance = 0;
  for (let duckers = 0; duckers <= toPlay; duckers++) {
    let allCanDuck = 0;
    for (let bare = 0; bare <= duckers; bare++) {
      const share = (done + duckers - bare) / followers;
      allCanDuck += (-1) ** bare * combinations(duckers, bare) * share ** under;
    }
    chance += combinations(toPlay, duckers) * allCanDuck * ((done + duckers) / followers) ** over;
  }
  return chance;
}

/**
 * The chance that one given follower has none of a suit's cards that are out.
 * @param {number} out
 * @param {number} followers
 * @param {number} tricksLeft
 */
export function chanceOfVoid(out, followers, tricksLeft) {
  const slots = followers * tricksLeft;
  if (out > slots - tricksLeft) return 0;
  return combinations(slots - tricksLeft, out) / combinations(slots, out);
}
