import { dayAndTime, t } from "./i18n.js";

/** @typedef {{error?: string, until?: number}} Refusal */

/** @type {Record<string, (until?: number) => string>} */
const REASONS = {
  offline: () => t("Cannot reach the server. Check your connection and try again."),
  bad_name: () => t("A name needs 1 to 24 letters."),
  name_taken: () => t("Someone already has an account with that name."),
  bad_password: () => t("A password needs 8 to 256 characters."),
  wrong_password: () => t("The name or the password is wrong."),
  wrong_code: () => t("The name or the recovery code is wrong."),
  banned: (until) =>
    until
      ? t("You are banned from this server until {time}.", { time: dayAndTime(until) })
      : t("The host of this server has banned you."),
  muted: (until = 0) => t("A moderator has muted you until {time}.", { time: dayAndTime(until) }),
  name_fixed: () => t("A moderator chose your name, and you cannot change it."),
  bad_remark: () => t("That is too long, or empty."),
  phrases_only: () => t("Only the set phrases can be said at a public table."),
  no_person: () => t("That player is no longer here."),
  bad_rules: () => t("These rules do not go together."),
  too_large: () => t("That is too large to send."),
  no_session: () => t("This browser must allow cookies to keep your seat."),
  not_seated: () => t("You have no seat at this table."),
  not_host: () => t("Only the host can do that."),
  hints_off: () => t("Hints are off at this table."),
  in_rated_game: () => t("The coach is back when your rated game is over."),
  in_duplicate_game: () => t("The coach is back when you have finished these deals."),
  sealed: () => t("These deals are still being played, so their cards cannot be shown yet."),
  no_day: () => t("There are no daily deals for that day."),
  coach_busy: () => t("The coach is busy. Try again in a moment."),
  no_replay: () => t("There is no replay at this link. It may have been removed."),
  no_table: () => t("There is no table with that code."),
  bad_link: () => t("This link has been used or is too old. Ask for a new one."),
  table_full: () => t("Every seat at this table is taken."),
  game_started: () => t("This game has already started."),
  not_started: () => t("This game has not started yet."),
  game_not_over: () => t("This game is not over yet."),
  stale_decision: () => t("The game has moved on."),
  not_allowed: () => t("That cannot be done now."),
  not_your_turn: () => t("It is not your turn."),
  rate_limited: () => t("Too fast. Wait a moment and try again."),
  too_many_tables: () => t("You have too many tables open. Finish or leave one first."),
  too_many_sockets: () => t("This site is open in too many tabs. Close one and try again."),
  server_full: () => t("The server is full. Try again in a minute."),
  cannot_store: () => t("The server could not save that. Try again."),
  no_saved_game: () =>
    t("This game is not on this device. It was dealt on another, or was removed."),
  cannot_read_games: () => t("This browser cannot read its saved games. Try reloading."),
  newer_game: () => t("A newer Begum saved this game. Reload to go on."),
  damaged_game: () => t("This saved game is damaged, and cannot be opened."),
  review_offline: () => t("Replays and reviews need a connection."),
  game_refused: () => t("The server refused this game. You can download it from My page."),
  wrong_person: () => t("Sign in as the player of this game first."),
};

/** @param {typeof REASONS} reasons that only some pages meet, and so only they are sent */
export function addReasons(reasons) {
  Object.assign(REASONS, reasons);
}

/**
 * An error in the player's language.
 * @param {unknown} error an ApiError, a refusal from the socket, or anything thrown
 */
export function explain(error) {
  const found = /** @type {Refusal & {code?: string, answer?: Refusal}} */ (error ?? {});
  const reason = REASONS[found.code ?? found.error ?? ""];
  return reason?.((found.answer ?? found).until) ?? t("Something went wrong. Please try again.");
}
