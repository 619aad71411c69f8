// A tournament in words and figures.
import { inALine, locale } from "../../lib/format.js";
import { sameRules } from "../../lib/house-rules.js";
import { catalogue, t, tn } from "../../lib/i18n.js";

/** @import { Rules, TournamentListing, TournamentView } from "../../lib/api-types.js" */
/** @typedef {TournamentListing | TournamentView} Outline */

const HOUR_MS = 3_600_000;
const DAY_AND_TIME = new Intl.DateTimeFormat(locale, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

/** @param {Outline} tournament */
export const titleOf = ({ name }) => name ?? t("Tournament");

/** @param {Outline} tournament */
export function hasRoundsLeft({ phase, round, rounds, called_off }) {
  return phase !== "over" && round < rounds && !called_off;
}

/**
 * Without those that every tournament has.
 * @param {Outline} tournament
 * @returns {Rules}
 */
export function chosenRules({ rules: { hands, tie, ...chosen } }) {
  return chosen;
}

/** @param {Rules} rules which, unlike a preset's, have no target */
function nameOfRules(rules) {
  const preset = catalogue.presets.find((each) =>
    sameRules({ ...each.rules, target: 0 }, { ...rules, target: 0 }),
  );
  return preset?.name ?? t("House rules");
}

/** @param {Outline} tournament */
export function factsOf(tournament) {
  const { rounds, hands, timer } = tournament;
  const rules = chosenRules(tournament);
  return inALine([
    tn("{n} round", "{n} rounds", rounds),
    tn("{n} hand a round", "{n} hands a round", hands),
    t("{n} s a turn", { n: timer }),
    Object.keys(rules).length > 0 && nameOfRules(rules),
  ]);
}

/** @param {Outline} tournament */
export function stageOf({ phase, round, rounds, called_off, starts_at }) {
  if (called_off) return t("Called off");
  if (phase === "over") return t("Finished");
  if (phase === "playing") return t("Round {n} of {rounds}", { n: round, rounds });
  if (phase === "between") return t("Round {n} of {rounds} is over", { n: round, rounds });
  if (starts_at === null) return t("Waiting for players");
  return t("Starts {time}", { time: DAY_AND_TIME.format(starts_at) });
}

/**
 * What the clock will do next, in its last hour.
 * @param {TournamentView} view
 * @param {number} now
 */
export function countdownOf({ starts_at, ends_at, ending, round, phase }, now) {
  const due = starts_at ?? ends_at;
  if (due === null || ending || phase === "over" || due - now >= HOUR_MS) return "";
  const seconds = Math.max(0, Math.ceil((due - now) / 1000));
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return phase === "playing"
    ? t("At most {time} left", { time })
    : t("Round {n} starts in {time}", { n: round + 1, time });
}

/**
 * Writes scores with as many decimals as any of them needs, so that a column lines up.
 * @param {number[]} scores
 * @param {number} tables With one, scores are plain points, and take no plus sign.
 */
export function scoreWriter(scores, tables) {
  const digits = Math.max(0, ...scores.map((score) => `${score}`.split(".")[1]?.length ?? 0));
  /** @param {number} score */
  return (score) => {
    const sign = score > 0 && tables > 1 ? "+" : "";
    return `${score < 0 ? "−" : sign}${Math.abs(score).toFixed(digits)}`;
  };
}

/** @param {TournamentView} view */
export function totalWriter({ standings, tables }) {
  return scoreWriter(
    standings.map(({ score }) => score),
    tables.length,
  );
}

/** @param {TournamentView} view */
export function scoringOf({ tables }) {
  return tables.length === 1
    ? t("With one table, plain points count. Lower is better.")
    : t("Your points against those of the others who held your cards. Lower is better.");
}
