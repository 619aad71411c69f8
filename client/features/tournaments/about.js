// A tournament's link and rules, and reporting it.
import { api } from "../../lib/api.js";
import { el, find } from "../../lib/dom.js";
import { say } from "../../lib/format.js";
import { ruleDifferences } from "../../lib/house-rules.js";
import { t } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { openReport } from "../moderation/report.js";
import { linkToShare, noAddress } from "../waiting-room/sharing.js";
import { chosenRules, titleOf } from "./words.js";

/** @import { TournamentView } from "../../lib/api-types.js" */

/**
 * @param {HTMLElement} fold
 * @param {TournamentView} view
 */
export function drawLink(fold, view) {
  const { id, url, phase } = view;
  const isWanted = phase === "waiting";
  redraw(find("div", fold), [url, isWanted], () => {
    fold.toggleAttribute("open", isWanted);
    const code = el("strong", { class: "table-code" }, codeOf(view));
    const heading = el("p", {}, el("span", { class: "soft" }, t("Code")), " ", code);
    const options = { heading, message: titleOf(view) };
    return url ? linkToShare(url, `/api/tournaments/${id}/qr.svg`, options) : noAddress();
  });
}

/** @param {TournamentView} view */
export const codeOf = ({ id }) => id.replace(/^.{5}/, "$&-");

/**
 * @param {HTMLElement} section
 * @param {TournamentView} view
 */
export function drawAbout(section, view) {
  const { id, organiser } = view;
  const differences = ruleDifferences(chosenRules(view));
  redraw(find("#differences", section), differences, () =>
    differences.map((text) => el("li", {}, text)),
  );
  const query = new URLSearchParams({ rules: JSON.stringify(view.rules) });
  find("a", section).setAttribute("href", `/rules?${query}`);
  say(
    find("#run-by", section),
    organiser?.name ? t("Run by {name}", { name: organiser.name }) : "",
  );
  const report = find("button", section);
  report.hidden = !organiser || view.is_organiser;
  report.onclick = () =>
    openReport(
      titleOf(view),
      t("The server’s moderators are sent the names of the tournament and its organiser."),
      (complaint) => api("POST", `/api/tournaments/${id}/report`, complaint),
    );
}
