// The host's settings, and the table's rules and settings in words for everyone.
import { api } from "../../lib/api.js";
import { segments, toggle } from "../../lib/controls.js";
import { toast } from "../../lib/dialog.js";
import { el, fill } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { ruleDifferences, rulesName } from "../../lib/house-rules.js";
import { catalogue, t } from "../../lib/i18n.js";

/** @import { Invitation, SettingsBody, View } from "../../lib/api-types.js" */

const TIMERS = /** @type {SettingsBody["timer"][]} */ ([null, ...catalogue.timers]);

/** @param {SettingsBody} settings */
function inWords({ timer, public: listed, watchers, hints }) {
  return [
    timer && t("{n} seconds for each turn.", { n: timer }),
    listed && t("Anyone may find this table and join."),
    watchers && t("Others may watch, but see nobody's cards."),
    hints && t("Players may ask for hints."),
  ].filter(Boolean);
}

/** @param {Invitation | View} table */
export function rulesPanel(table) {
  const list = el("ul", { class: "differences" });
  const name = rulesName(table.rules);
  const differences = ruleDifferences(table.rules);
  const rules = differences.length ? differences : [t("The standard game, to 100 points.")];
  const element = el(
    "section",
    { class: "panel stack" },
    el("h2", {}, name === t("House rules") ? name : t("Rules: {name}", { name })),
    list,
    el("p", {}, el("a", { href: `/rules?table=${table.id}` }, t("Read these rules in full"))),
  );
  /** @param {Invitation | View} now */
  const update = (now) =>
    fill(
      list,
      [...rules, ...inWords(now.settings)].map((sentence) => el("li", {}, sentence)),
    );
  return { element, update };
}

/** @param {View} view */
export function settingsPanel(view) {
  let { settings } = view;
  let unanswered = 0;
  let sending = Promise.resolve();

  /** @param {Partial<SettingsBody>} change */
  function send(change) {
    unanswered += 1;
    sending = sending.then(async () => {
      try {
        ({ settings } = await api("POST", `/api/tables/${view.id}/settings`, change));
      } catch (error) {
        toast(explain(error));
      }
      unanswered -= 1;
      show();
    });
  }

  /** @type {[SettingsBody["timer"], string][]} */
  const choices = TIMERS.map((n) => [n, n ? t("{n} s", { n }) : t("No limit")]);
  const timer = segments(t("Time for each turn"), choices, null, (n) => send({ timer: n }));
  /** @type {["public" | "watchers" | "hints", string, string][]} */
  const switches = [
    ["public", t("Public table"), t("Anyone may find this table and join.")],
    ["watchers", t("Allow watchers"), t("Others may watch, but see nobody's cards.")],
    ["hints", t("Allow hints"), t("Players may ask for hints.")],
  ];
  const toggles = el(
    "div",
    { class: "stack" },
    switches.map(([key, label, about]) => toggle(label, false, (on) => send({ [key]: on }), about)),
  );

  function show() {
    // A view from before my change must not flip the switch back under my finger.
    if (unanswered > 0) return;
    timer.querySelectorAll("input").forEach((input, index) => {
      input.checked = TIMERS[index] === settings.timer;
    });
    toggles.querySelectorAll("input").forEach((input, index) => {
      input.checked = Boolean(settings[switches[index][0]]);
    });
  }

  const element = el(
    "details",
    { class: "fold panel" },
    el("summary", {}, el("h2", {}, t("Table settings"))),
    el("div", { class: "stack" }, timer, toggles),
  );
  /** @param {View} now */
  function update(now) {
    settings = now.settings;
    element.hidden = now.seat !== now.host;
    show();
  }
  return { element, update };
}
