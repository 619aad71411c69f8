// What there is to do instead of waiting: an unrated game whose bots give way to people.
import { api } from "../../lib/api.js";
import { find } from "../../lib/dom.js";
import { say } from "../../lib/format.js";
import { catalogue, t } from "../../lib/i18n.js";
import { giveEntropy } from "../../transport/entropy.js";
import { chosenLevels } from "../front/choice.js";

/** @import { Standing } from "../../lib/api-types.js" */

/** @param {Standing} standing */
export function drawOffer({ open_table }) {
  const [text, label] = open_table
    ? [t("An unrated game has a seat for you from its next deal."), t("Take a bot’s seat")]
    : [
        t("Or play now, unrated. People who come later take the bots’ seats."),
        t("Start an open game with bots"),
      ];
  say(find("#offer-text"), text);
  say(find("#offer"), label);
}

/**
 * @param {Standing} standing the one whose offer was taken
 * @returns {Promise<string>} the address of the game
 */
export async function takeOffer({ open_table, game }) {
  if (open_table) return `/t/${open_table}#ask`;
  const { id, commitment } = await api("POST", "/api/tables", {
    rules: catalogue.presets.find(({ key }) => key === game)?.rules,
    bots: chosenLevels()[0],
    public: true,
    drop_in: true,
  });
  await giveEntropy(id, commitment, 1);
  await api("POST", `/api/tables/${id}/start`);
  return `/t/${id}`;
}
