// The organiser's panel: starting and ending rounds, and the ways to the players and the settings.
import { actionButton } from "../../lib/controls.js";
import { confirmDialog } from "../../lib/dialog.js";
import { find } from "../../lib/dom.js";
import { say } from "../../lib/format.js";
import { t, tn } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { playersDialog } from "./players-dialog.js";
import { openSettings } from "./settings-dialog.js";
import { tablesLeft } from "./tables.js";

/** @import { Room, TournamentView } from "../../lib/api-types.js" */
/** @import { Send } from "./following.js" */

/**
 * @param {HTMLElement} section
 * @param {Send} send
 */
export function organiserPanel(section, send) {
  const players = playersDialog(send);
  find("#players", section).onclick = players.open;

  /**
   * @param {TournamentView} view
   * @param {Room | null} room
   */
  return (view, room) => {
    section.hidden = !view.is_organiser || view.phase === "over" || view.called_off;
    if (section.hidden) return;
    say(find("p", section), outlook(view));
    const facts = [view.phase, view.round, view.ending, view.players > 0];
    redraw(find(".actions", section), facts, () => mainButton(view, send));
    find("#settings", section).onclick = () => openSettings(view, send);
    players.draw(view, room);
  };
}

/** @param {TournamentView} view */
function outlook(view) {
  const { players, rules, automatic } = view;
  if (view.phase === "playing") return tablesLeft(view);
  if (players === 0) return t("Share the link. Players show here as they join.");
  if (automatic) return t("It runs by itself. You can also start a round early.");
  const seats = rules.players ?? 4;
  const tables = Math.ceil(players / seats);
  const bots = tables * seats - players;
  return [
    tn("{n} player", "{n} players", players),
    tn("{n} table", "{n} tables", tables),
    ...(bots > 0 ? [tn("{n} bot", "{n} bots", bots)] : []),
  ].join(" · ");
}

/**
 * @param {TournamentView} view
 * @param {Send} send
 */
function mainButton({ phase, round, ending, players }, send) {
  if (phase !== "playing") {
    const start = () => send("start", { round: round + 1 });
    const button = actionButton(t("Start round {n}", { n: round + 1 }), start, "primary large");
    button.disabled = players === 0;
    return button;
  }
  const label = t("End the round");
  async function end() {
    const text = t("Bots will play out what is left at every table, and those scores count.");
    if (await confirmDialog(t("End round {n} now?", { n: round }), text, label)) {
      await send("end-round", { round });
    }
  }
  return !ending && actionButton(label, end);
}
