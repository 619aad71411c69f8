/**
 * A scene is what lies on the table at this moment of the show.
 *
 * The server never waits, so one view may bring many plays, or even the next hand. The scene
 * follows behind it one beat at a time. Nothing here knows a rule: who took a trick, what it
 * cost and when hearts broke are all read from the view.
 */

/** @typedef {import("../../lib/api-types.js").View} View */
/** @typedef {import("../../transport/transport.js").Move} Move */
/** @typedef {{seat: number, card: string}} Play */
/** @typedef {{plays: Play[], taker: number, points: number}} Trick */

/**
 * All that is known of one hand, the current or the previous.
 * @typedef {object} Story
 * @property {number} number
 * @property {string} pass
 * @property {string[]} holding The cards that I still hold at the end of `plays`.
 * @property {string[]} passed
 * @property {string[]} received
 * @property {number | null} leader Null until everybody has passed.
 * @property {string[]} plays
 * @property {number[]} takers
 * @property {number[]} trickPoints
 * @property {number | null} brokenAt
 * @property {number | null} selfPlayedFrom
 * @property {boolean} ended
 */

/**
 * @typedef {object} Scene
 * @property {Story} story
 * @property {"choosing" | "passed" | "playing" | "scored"} stage
 * @property {number} played How many of the story's plays have been shown.
 * @property {number} gathered How many tricks have gone to their takers.
 * @property {boolean} heartsBroken
 */

/** @typedef {"cut" | "deal" | "give" | "receive" | "play" | "break" | "gather" | "score"} BeatName */
/** @typedef {{name: BeatName, scene: Scene}} Beat */

/**
 * The hand that the server is in, with my unconfirmed move already made.
 * @param {View} view
 * @param {Move | null} move
 * @returns {Story}
 */
function currentStory(view, move) {
  const mine = move?.decision === view.decision ? move : null;
  const passed = mine?.pass ?? view.passed ?? [];
  const plays = mine?.play ? [...view.plays, mine.play] : view.plays;
  const gone = view.phase === "passing" ? passed : plays;
  return {
    number: view.number,
    pass: view.pass ?? "none",
    holding: view.hand.filter((card) => !gone.includes(card)),
    passed,
    received: view.received ?? [],
    leader: view.phase === "passing" ? null : view.leader,
    plays,
    takers: view.takers,
    trickPoints: view.trick_points,
    brokenAt: view.broken_at,
    selfPlayedFrom: null,
    ended: false,
  };
}

/**
 * @param {NonNullable<View["previous"]>} previous
 * @returns {Story}
 */
function endedStory(previous) {
  return {
    number: previous.number,
    pass: previous.pass ?? "none",
    holding: [],
    passed: previous.passed ?? [],
    received: previous.received ?? [],
    leader: previous.leader,
    plays: previous.plays,
    takers: previous.takers,
    trickPoints: previous.trick_points,
    brokenAt: previous.broken_at,
    selfPlayedFrom: previous.self_played_from,
    ended: true,
  };
}

/**
 * Whether the game was given up, or left by everyone, so that its last hand has no score.
 * @param {View} view
 */
export function endedEarly({ phase, previous, number }) {
  return phase === "over" && previous?.number !== number;
}

/**
 * The scene with nothing left to show.
 * @param {View} view
 * @param {Move | null} move
 * @returns {Scene}
 */
function latestScene(view, move) {
  const last = view.phase === "over" && !endedEarly(view) && view.previous;
  const story = last ? endedStory(last) : currentStory(view, move);
  if (view.phase === "over") return allOf(story, "scored");
  if (story.leader !== null) return allOf(story, "playing");
  return allOf(story, story.passed.length > 0 ? "passed" : "choosing");
}

/**
 * @param {Story} story
 * @param {Scene["stage"]} stage
 * @returns {Scene}
 */
function allOf(story, stage) {
  const { plays, takers, brokenAt } = story;
  const heartsBroken = brokenAt !== null;
  return { story, stage, played: plays.length, gathered: takers.length, heartsBroken };
}

/**
 * The current hand as it was dealt.
 * @param {View} view
 * @returns {Beat}
 */
function deal(view) {
  const story = currentStory(view, null);
  const stage = story.pass === "none" ? "playing" : "choosing";
  return { name: "deal", scene: { story, stage, played: 0, gathered: 0, heartsBroken: false } };
}

/**
 * What the view tells of the scene's hand, or null if it no longer leads on from that scene:
 * a move was refused or taken back, or whole hands went by.
 * @param {Scene} scene
 * @param {View} view
 * @param {Move | null} move
 */
function storyOf(scene, view, move) {
  const { number, plays } = scene.story;
  let story = null;
  if (view.previous?.number === number) story = endedStory(view.previous);
  else if (view.number === number) story = currentStory(view, move);
  if (!story) return null;

  const samePlays = plays.slice(0, scene.played).every((card, at) => story.plays[at] === card);
  const passUndone = scene.stage === "passed" && story.passed.length === 0;
  const playUndone = scene.stage === "playing" && story.leader === null;
  return samePlays && !passUndone && !playUndone ? story : null;
}

/**
 * The next thing to show, or null when the scene has caught up.
 * @param {Scene | null} scene
 * @param {View} view
 * @param {Move | null} move
 * @param {boolean} scoreSeen Whether the player has left the last hand's score.
 * @returns {Beat | null}
 */
export function nextBeat(scene, view, move, scoreSeen) {
  const latest = latestScene(view, move);
  if (endedEarly(view)) {
    const isShown = scene?.stage === "scored" && scene.story.number === view.number;
    return isShown ? null : { name: "cut", scene: latest };
  }
  if (!scene) return isUntouched(latest, view) ? deal(view) : { name: "cut", scene: latest };

  const story = storyOf(scene, view, move);
  if (!story) return { name: "cut", scene: latest };

  /** @type {(name: BeatName, change: Partial<Scene>) => Beat} */
  const beat = (name, change) => ({ name, scene: { ...scene, story, ...change } });
  if (scene.stage === "scored") return scoreSeen && view.phase !== "over" ? deal(view) : null;
  if (scene.stage === "choosing" && story.passed.length > 0) {
    return beat("give", { stage: "passed" });
  }
  if (scene.stage !== "playing") {
    return story.leader === null ? null : beat("receive", { stage: "playing" });
  }
  // A beat of its own, since my own card is on the table before the server says what it did.
  if (!scene.heartsBroken && story.brokenAt !== null && story.brokenAt < scene.played) {
    return beat("break", { heartsBroken: true });
  }
  if (scene.played === (scene.gathered + 1) * view.seats.length) {
    const isTaken = story.takers.length > scene.gathered;
    return isTaken ? beat("gather", { gathered: scene.gathered + 1 }) : null;
  }
  if (scene.played < story.plays.length) return beat("play", { played: scene.played + 1 });
  return story.ended ? beat("score", { stage: "scored" }) : null;
}

/**
 * The score of the hand before, unless I have already moved in this one.
 * @param {View} view
 * @returns {Beat | null}
 */
export function previousScore(view) {
  if (!view.previous || !isUntouched(latestScene(view, null), view)) return null;
  if (view.phase === "over") return null;
  return { name: "cut", scene: allOf(endedStory(view.previous), "scored") };
}

/**
 * Whether I have made no move in this hand, so that it can be shown from the deal.
 * @param {Scene} scene
 * @param {View} view
 */
function isUntouched({ story, stage }, view) {
  if (stage === "choosing") return true;
  const seats = story.plays.map((_, at) => seatOfPlay(story, at, view.seats.length));
  return story.pass === "none" && view.seat !== null && !seats.includes(view.seat);
}

/**
 * The seat that made, or is to make, a play. Null while that is not known.
 * @param {Story} story
 * @param {number} at
 * @param {number} players
 */
export function seatOfPlay(story, at, players) {
  const trick = Math.floor(at / players);
  const leader = trick === 0 ? story.leader : story.takers[trick - 1];
  return leader === null || leader === undefined ? null : (leader + at) % players;
}

/**
 * @param {Story} story
 * @param {number} from
 * @param {number} to
 * @param {number} players
 * @returns {Play[]}
 */
function playsBetween(story, from, to, players) {
  return story.plays
    .slice(from, to)
    .map((card, at) => ({ card, seat: seatOfPlay(story, from + at, players) ?? 0 }));
}

/**
 * The cards that lie in the middle.
 * @param {Scene} scene
 * @param {number} players
 */
export function openTrick({ story, played, gathered }, players) {
  return playsBetween(story, gathered * players, played, players);
}

/**
 * The tricks that have gone to their takers.
 * @param {Scene} scene
 * @param {number} players
 * @returns {Trick[]}
 */
export function takenTricks({ story, gathered }, players) {
  return story.takers.slice(0, gathered).map((taker, trick) => ({
    plays: playsBetween(story, trick * players, (trick + 1) * players, players),
    taker,
    points: story.trickPoints[trick] ?? 0,
  }));
}

/**
 * The seat whose card the scene waits for, if any.
 * @param {Scene} scene
 * @param {number} players
 */
export function turnIn(scene, players) {
  const { story, stage, played, gathered } = scene;
  const isFull = played === (gathered + 1) * players;
  const isOver = story.ended && played === story.plays.length;
  return stage !== "playing" || isFull || isOver ? null : seatOfPlay(story, played, players);
}

/**
 * My cards at this moment of the show.
 * @param {Scene} scene
 * @param {View} view
 */
export function holdingIn({ story, stage, played }, view) {
  const toCome = playsBetween(story, played, story.plays.length, view.seats.length);
  const mine = toCome.filter(({ seat }) => seat === view.seat).map(({ card }) => card);
  const holding = [...story.holding, ...mine];
  if (stage === "playing" || stage === "scored") return holding;
  const kept = holding.filter((card) => !story.received.includes(card));
  return stage === "choosing" ? [...kept, ...story.passed] : kept;
}

/**
 * The cards that I have played so far in the show.
 * @param {Scene} scene
 * @param {View} view
 */
export function myPlaysIn({ story, played }, view) {
  const plays = playsBetween(story, 0, played, view.seats.length);
  return plays.filter(({ seat }) => seat === view.seat).map(({ card }) => card);
}

/**
 * Whether the server is playing out a hand whose score can no longer change.
 * @param {Scene} scene
 */
export function playsItself({ story, played }) {
  return story.selfPlayedFrom !== null && played >= story.selfPlayedFrom;
}
