/** The top of the day's page: the way to play or my result, the streak, and when the day turns. */

import { api } from "../../lib/api.js";
import { cardBack } from "../../lib/card.js";
import { actionButton } from "../../lib/controls.js";
import { longDate, shortDate } from "../../lib/dates.js";
import { el, find } from "../../lib/dom.js";
import { say } from "../../lib/format.js";
import { t, tn } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { redraw } from "../../lib/redraw.js";
import { openChatLine } from "./chat-line.js";
import { streakPhrase } from "./phrases.js";
import { PASSES, rounded, scoreText, toneOf } from "./wording.js";

/** @import { DailyDay, DailyResult, DailyToday } from "../../lib/api-types.js" */

const FLAME = "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 0 2 1 3 2 3-1-4 0-7 2-10z";

const summary = el("div", { class: "stack" });
const actions = el("div", { class: "row day-actions" });
find("#mine").append(summary, actions);

/** @type {{day: DailyDay, today: DailyToday}} What the buttons act on, which outlast a redraw. */
let shown;

/**
 * @param {DailyDay} day
 * @param {DailyToday} today
 */
export function drawBand(day, today) {
  shown = { day, today };
  const { date, table, result, players, is_today } = day;
  say(find("#date"), longDate(date));
  redraw(find("#four"), [result?.hands], () => PASSES.map((_, at) => handCard(at, result)));
  redraw(summary, [result, players, is_today, table], () =>
    result ? outcome(result, players) : invitation(day),
  );
  redraw(actions, [table, Boolean(result), is_today, today.unfinished], () => buttons(day, today));
  const facts = [today.streak, today.longest_streak, is_today && timeLeft(today)];
  redraw(find("#streak"), facts, () => streakLine(day, today));
}

/**
 * Face down until it is played, and then with my points.
 * @param {number} at
 * @param {DailyResult | null} result
 */
function handCard(at, result) {
  const hand = result?.hands[at];
  const arrow = el("i", {}, icon(PASSES[at].arrow));
  if (!hand) return el("li", {}, cardBack(), arrow);
  const figures = [el("b", {}, hand.points), el("small", {}, scoreText(hand.score))];
  return el("li", { "data-tone": toneOf(hand.score) }, el("span", {}, figures), arrow);
}

/** @param {DailyDay} day */
function invitation({ is_today, table }) {
  if (table) return el("p", {}, t("Your game is waiting where you left it."));
  return el(
    "p",
    {},
    is_today
      ? t("Four hands, one try. Everyone gets the same cards, so luck is no excuse.")
      : t("This day is over. You can still play its hands, unranked."),
  );
}

/**
 * @param {DailyResult} result
 * @param {number} players
 */
function outcome(result, players) {
  const { points, score, place, ranked, expert } = result;
  /** @type {(label: string, ...value: (Node | string | number)[]) => HTMLElement} */
  const figure = (label, ...value) => el("div", {}, el("dt", {}, label), el("dd", {}, value));
  const among = el("small", {}, t("of {n}", { n: players }));
  const figures = el(
    "dl",
    { class: "day-figures" },
    figure(t("Points"), points),
    figure(t("Expert"), expert ?? "…"),
    figure(t("Score"), scoreText(score)),
    figure(t("Rank"), ...(ranked ? [place, " ", among] : [el("small", {}, t("Unranked"))])),
  );
  const sentences = [
    againstExpert(result),
    players > Number(ranked) && againstEveryone(rounded(score)),
    !ranked && players > 0 && t("On the day, this would have been place {place}.", { place }),
  ];
  return [figures, el("p", {}, sentences.filter(Boolean).join(" "))];
}

/** @param {DailyResult} result */
function againstExpert({ points, expert }) {
  if (expert === null) return t("Expert is still playing your cards.");
  if (points === expert) return t("You matched Expert.");
  return points < expert
    ? tn("You beat Expert by {n} point!", "You beat Expert by {n} points!", expert - points)
    : tn("Expert took {n} point fewer.", "Expert took {n} points fewer.", points - expert);
}

/** @param {number} score */
function againstEveryone(score) {
  if (score === 0) return t("You are level with the average.");
  return score < 0
    ? t("You are {n} better than the average.", { n: -score })
    : t("You are {n} behind the average.", { n: score });
}

/**
 * @param {DailyDay} day
 * @param {DailyToday} today
 */
function buttons({ date, is_today, table, result }, { unfinished }) {
  /** @type {(label: string, href: string, look?: string) => HTMLElement} */
  const link = (label, href, look = "") => el("a", { class: `button ${look}`, href }, label);
  const share = async () => openChatLine(shown.day, shown.today);
  const begin = is_today ? t("Play today’s deals") : t("Play these deals");
  return [
    result && actionButton(t("Share my result"), share, "primary"),
    !result && table && link(t("Continue your game"), `/t/${table.id}`, "primary large"),
    !result && !table && actionButton(begin, play, "primary large"),
    !is_today && link(t("Today’s deals"), "/daily"),
    unfinished &&
      unfinished.date !== date &&
      link(
        t("Finish the deals of {date}", { date: shortDate(unfinished.date) }),
        `/t/${unfinished.id}`,
      ),
  ];
}

/** The button promised today's deals, even if the day has turned since it was drawn. */
async function play() {
  const { is_today, date } = shown.day;
  const { id } = await api("POST", is_today ? "/api/daily" : `/api/daily/${date}`);
  location.assign(`/t/${id}`);
}

/** @param {DailyToday} today */
function timeLeft({ turns_at, now }) {
  const left = Math.max(1, Math.ceil((turns_at - now) / 60_000));
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return hours > 0
    ? t("New deals in {hours} h {minutes} min", { hours, minutes })
    : t("New deals in {minutes} min", { minutes });
}

/**
 * @param {DailyDay} day
 * @param {DailyToday} today
 */
function streakLine({ is_today }, today) {
  const { streak, longest_streak } = today;
  return [
    streak > 0 && el("strong", {}, icon(FLAME), streakPhrase(streak)),
    longest_streak > streak && el("span", {}, t("Longest streak: {n}", { n: longest_streak })),
    is_today && el("span", {}, timeLeft(today)),
  ].flatMap((part) => (part ? [part, " "] : []));
}
