// The words for the tournaments' refusals.
import { addReasons } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";

addReasons({
  no_tournament: () => t("There is no such tournament"),
  tournament_over: () => t("This tournament is over."),
  tournament_closed: () => t("This tournament takes no more players."),
  tournament_full: () => t("This tournament is full."),
  removed: () => t("The organiser has kept you out of this tournament."),
  not_organiser: () => t("Only the organiser can do that."),
  round_running: () => t("The round is still being played."),
  no_players: () => t("Nobody is here to play."),
  too_many_tournaments: () => t("You run too many tournaments. Finish or call off one first."),
});
