/** The scene as the board draws it. */

import { t } from "../../lib/i18n.js";
import { playPhrase, scorePhrase } from "../../lib/phrases.js";
import { portraitOf } from "../../lib/portrait.js";
import { levelName, ownName, seatName } from "../../lib/seat-names.js";
import { reasonPhrase } from "./phrases.js";
import { preference } from "./preferences.js";
import { holdingIn, myPlaysIn, openTrick, seatOfPlay, takenTricks, turnIn } from "./scene.js";
import { colourOf, pointsIn, sideOf, totalsIn } from "./sides.js";
import { myDecision } from "./state.js";

/** @import { Picture } from "../../board/board.js" */
/** @import { Plate } from "../../board/seats.js" */
/** @import { Game } from "./state.js" */

const DECK_SIZE = 52;

/**
 * @param {Game} game
 * @returns {Picture}
 */
export function pictureOf(game) {
  const { view, scene } = game;
  const players = view.seats.length;
  const trick = openTrick(scene, players);
  return {
    bottom: view.seat ?? 0,
    seats: view.seats.map(({ away, missing, held }, seat) => ({
      plate: plateOf(game, seat),
      unseen: seat === view.seat ? 0 : cardsHeld(game, seat),
      toPlay: turnIn(scene, players) === seat,
      away: away || missing || held,
      receiver: scene.stage === "choosing" && view.pass_to === seat,
    })),
    trick: trick.map((play) => ({ ...play, label: playPhrase(view, play) })),
    taker: trick.length === players ? (scene.story.takers[scene.gathered] ?? null) : null,
    hand: handOf(game),
  };
}

/**
 * @param {Game} game
 * @param {number} seat
 */
function cardsHeld({ view, scene }, seat) {
  const players = view.seats.length;
  const hasPlayed = Array.from({ length: scene.played }, (_, at) =>
    seatOfPlay(scene.story, at, players),
  );
  return Math.floor(DECK_SIZE / players) - hasPlayed.filter((player) => player === seat).length;
}

/**
 * @param {Game} game
 * @param {number} seat
 * @returns {Plate}
 */
function plateOf(game, seat) {
  const { view, scene } = game;
  const { kind, away, bot } = view.seats[seat];
  const total = totalsIn(game)[seat];
  const points = scene.stage === "scored" ? 0 : pointsIn(game)[seat];
  const hasQueen = takenTricks(scene, view.seats.length).some(
    ({ plays, taker }) => taker === seat && plays.some(({ card }) => card === "QS"),
  );
  const isPassing = scene.stage === "choosing" || scene.stage === "passed";
  const hasPassed = isPassing && kind === "person" && view.has_passed[seat];
  const isPartner =
    view.seat !== null && seat !== view.seat && sideOf(view, seat).includes(view.seat);
  const title = kind === "bot" ? t("{level} bot.", { level: levelName(bot) }) : null;
  const [absence, absenceInFull] = absenceOf(view.seats[seat]);
  const spoken = [
    title,
    absenceInFull,
    isPartner && t("Your partner."),
    hasPassed && t("Has passed."),
    scorePhrase(total, points),
    hasQueen && t("Took the queen of spades."),
  ];
  return {
    name: seatName(view, seat),
    ownName: ownName(view, seat),
    portrait: portraitOf(view, seat),
    colour: colourOf(view, seat),
    total,
    points,
    hasQueen,
    title,
    badge: hasPassed ? "tick" : title || away ? "bot" : null,
    tag: absence ?? (isPartner ? t("Partner") : null),
    spoken: spoken.filter(Boolean).join(" "),
  };
}

/**
 * @param {import("../../lib/api-types.js").SeatView} seat
 * @returns {string[]} A tag for the eye and a sentence for the ear, or nothing.
 */
function absenceOf({ away, left, missing, held }) {
  if (left) return [t("Gone"), t("Left the game: a bot is playing.")];
  if (away) return [t("Away"), t("Away: a bot is playing.")];
  if (held) return [t("Not here yet"), t("Has not joined this game yet.")];
  return missing ? [t("Away"), t("Away: the game waits.")] : [];
}

/** @param {Game} game */
function handOf(game) {
  const { view, scene, raised, premove, highlighted } = game;
  const played = myPlaysIn(scene, view);
  const isDeciding = myDecision(game) !== null;
  const isFresh = scene.stage === "playing" && played.length === 0;
  const cards = holdingIn(scene, view).map((card) => {
    const marks = {
      playable: isDeciding && view.legal.includes(card),
      barred: isDeciding && !view.legal.includes(card),
      raised: raised.includes(card),
      premove: premove === card,
      received: isFresh && scene.story.received.includes(card),
      highlighted: highlighted.includes(card),
    };
    const notes = [
      marks.received && t("Passed to you."),
      marks.highlighted && t("Suggested."),
      marks.barred && reasonPhrase(view.why_not[card], view),
    ];
    return { card, marks, description: notes.filter(Boolean).join(" ") };
  });
  return { cards, played, order: preference("sort"), choosesSeveral: scene.stage === "choosing" };
}
