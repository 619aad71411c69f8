// The words of the moderator's page for reports, restrictions and the log.
import { dayAndTime, t, tn } from "../../lib/i18n.js";

/** @import { LogEntry, PlayerStanding } from "../../lib/api-types.js" */

const HOUR = 60;
const DAY = 24 * HOUR;

/** @param {number} minutes */
export function lengthName(minutes) {
  if (minutes >= DAY) return tn("{n} day", "{n} days", minutes / DAY);
  if (minutes >= HOUR) return tn("{n} hour", "{n} hours", minutes / HOUR);
  return tn("{n} minute", "{n} minutes", minutes);
}

export const PENALTY_LENGTHS = [HOUR, DAY, 7 * DAY, 30 * DAY];
export const ANNOUNCEMENT_LENGTHS = [15, HOUR, 6 * HOUR, DAY, 7 * DAY];

/** @param {PlayerStanding} player */
export function playerName({ name, deleted }) {
  return deleted ? t("A deleted player") : (name ?? t("Guest"));
}

/** @param {PlayerStanding} player */
export function playerFacts({ id, deleted, account, moderator, penalties }) {
  const kind = account ? t("Account") : t("Guest");
  return [
    !deleted && (moderator ? t("Moderator") : kind),
    id,
    penalties > 0 && tn("{n} penalty so far", "{n} penalties so far", penalties),
  ];
}

/** @param {number | null} until */
export function banPhrase(until) {
  return until ? t("Banned until {time}", { time: dayAndTime(until) }) : t("Banned with no end");
}

/** @param {number | null} until */
export const mutePhrase = (until) => t("Muted until {time}", { time: dayAndTime(until ?? 0) });

/** @type {Record<LogEntry["action"], (entry: LogEntry) => string>} */
const ACTIONS = {
  dismiss: () => t("Report dismissed"),
  mute: ({ until }) => mutePhrase(until),
  unmute: () => t("Mute lifted"),
  ban: ({ until }) => banPhrase(until),
  unban: () => t("Ban lifted"),
  rename: ({ new_name }) => (new_name ? t("Renamed to {name}", { name: new_name }) : t("Renamed")),
  free_name: () => t("May choose a name again"),
  delete: () => t("Deleted"),
  add_moderator: () => t("Made a moderator"),
  remove_moderator: () => t("No longer a moderator"),
  announce: ({ until }) => t("On show until {time}", { time: dayAndTime(until ?? 0) }),
  end_announcement: () => t("Taken down"),
};

/** @param {LogEntry} entry */
export const actionPhrase = (entry) => ACTIONS[entry.action]?.(entry) ?? entry.action;

/** @param {LogEntry} entry */
export function subjectName({ action, person, name }) {
  if (action.includes("announce")) return t("Announcement");
  return person ? (name ?? t("Guest")) : t("A deleted player");
}

/** @param {LogEntry} entry */
export function actorPhrase({ source, moderator, moderator_name }) {
  if (source === "command") return t("By the server’s host");
  if (source === "sign_in") return t("Carried over from a guest who signed in");
  return t("By the moderator {name}", { name: moderator_name ?? moderator ?? "" });
}
