// The organiser's list of players, to remove one or let them back in.
import { actionButton } from "../../lib/controls.js";
import { confirmDialog, openDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { namer } from "./players.js";

/** @import { Room, TournamentView } from "../../lib/api-types.js" */
/** @import { Send } from "./following.js" */

/** @param {Send} send */
export function playersDialog(send) {
  const content = el("div");

  /** @param {{person: string, name: string, isRemoved: boolean}} player */
  function row({ person, name, isRemoved }) {
    async function remove() {
      const text = t("They leave the standings and cannot join again. A bot takes their seat.");
      if (await confirmDialog(t("Remove {name}?", { name }), text, t("Remove"))) {
        await send("remove", { person });
      }
    }
    const button = isRemoved
      ? actionButton(t("Let back in"), () => send("readmit", { person }), "small")
      : actionButton(t("Remove"), remove, "small");
    button.append(el("span", { class: "visually-hidden" }, `: ${name}`));
    return el("li", { class: isRemoved ? "soft" : null }, el("bdi", {}, name), button);
  }

  /**
   * @param {TournamentView} view
   * @param {Room | null} room
   */
  function draw(view, room) {
    const nameOf = namer(view);
    const removed = room?.removed ?? [];
    // By name, so that no row moves under a finger when the scores change.
    const players = [
      ...new Map([...removed, ...view.standings].map((each) => [each.id, each])).values(),
    ]
      .map((each) => ({ person: each.id, name: nameOf(each), isRemoved: removed.includes(each) }))
      .sort((one, other) => one.name.localeCompare(other.name));
    redraw(content, players, () =>
      players.length > 0
        ? el("ul", { class: "player-list" }, players.map(row))
        : el("p", {}, t("Nobody has joined yet.")),
    );
  }
  return { draw, open: () => openDialog(t("Players"), content) };
}
