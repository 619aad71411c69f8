// The host's settings, and the table's rules and settings in words for everyone.
import { api } from "../../lib/api.js";
import { segments, toggle } from "../../lib/controls.js";
import { openDialog, toast } from "../../lib/dialog.js";
import { el, fill } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { ruleDifferences, rulesName } from "../../lib/house-rules.js";
import { catalogue, t } from "../../lib/i18n.js";
import { onView } from "../table/add-ons.js";
import { setText } from "./frame.js";

/** @import { Invitation, SettingsBody, View } from "../../lib/api-types.js" */

const TIMERS = /** @type {SettingsBody["timer"][]} */ ([null, ...catalogue.timers]);

/** @param {SettingsBody} settings */
function inWords({ timer, public: listed, watchers, hints, wait }) {
  return [
    timer && t("{n} seconds for each turn.", { n: timer }),
    wait && !listed && t("The game waits for anyone who is away."),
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
    el(
      "p",
      {},
      el(
        "a",
        { class: "lone-link", href: `/rules?table=${table.id}` },
        t("Read these rules in full"),
      ),
    ),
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
function settingsControls(view) {
  let unanswered = 0;
  let sending = Promise.resolve();

  /** @param {Partial<SettingsBody>} change */
  function send(change) {
    unanswered += 1;
    sending = sending.then(async () => {
      try {
        const answer = await api("POST", `/api/tables/${view.id}/settings`, change);
        if (answer.seq > view.seq) view = answer;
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
  /** @type {["public" | "watchers" | "hints" | "wait" | "drop_in", string, string][]} */
  const switches = [
    ["wait", t("Wait for absent players"), t("No bot plays for them until someone here says so.")],
    ["public", t("Public table"), t("Anyone may find this table and join.")],
    ["drop_in", t("Let latecomers in"), t("They get a bot’s seat without asking you.")],
    ["watchers", t("Allow watchers"), t("Others may watch, but see nobody's cards.")],
    ["hints", t("Allow hints"), t("Players may ask for hints.")],
  ];
  const toggles = el(
    "div",
    { class: "stack" },
    switches.map(([key, label, about]) => toggle(label, false, (on) => send({ [key]: on }), about)),
  );

  const why = el("p", { class: "soft", role: "status", tabindex: -1 });

  function show() {
    // A view from before my change must not flip the switch back under my finger.
    if (unanswered > 0) return;
    const { settings, assisted } = view;
    const isPublic = view.kind === "public";
    const isFixed = isPublic && view.phase !== "waiting";
    timer.querySelectorAll("input").forEach((input, index) => {
      input.checked = TIMERS[index] === settings.timer;
      input.disabled = isFixed || (isPublic && TIMERS[index] === null);
    });
    toggles.querySelectorAll("label").forEach((label, index) => {
      const [key] = switches[index];
      const input = /** @type {HTMLInputElement} */ (label.control);
      input.checked = Boolean(settings[key]);
      input.disabled = key === "public" ? isFixed || assisted : key === "watchers" && assisted;
      label.hidden = key === (isPublic ? "wait" : "drop_in");
    });
    setText(why, limitsOf(view));
    why.hidden = why.textContent === "";
    // A switch that has just shut itself would drop the focus out of its dialog.
    if (toggles.querySelector(":disabled") === document.activeElement) why.focus();
  }

  /** @param {View} now */
  function update(now) {
    view = now;
    show();
  }
  return { element: el("div", { class: "table-settings stack" }, timer, why, toggles), update };
}

/**
 * Why some of the controls are shut.
 * @param {View} view
 */
function limitsOf({ kind, phase, assisted }) {
  if (assisted) return t("A move was taken back, so this game is closed to others.");
  if (phase !== "waiting") {
    return t("Once a public game has started, it stays public and keeps its timer.");
  }
  return kind === "public" ? t("Strangers need a turn timer, so “No limit” cannot apply.") : "";
}

/** @param {View} view */
export function settingsPanel(view) {
  const controls = settingsControls(view);
  const element = el(
    "details",
    { class: "fold panel" },
    el("summary", {}, el("h2", {}, t("Table settings"))),
    controls.element,
  );
  /** @param {View} now */
  function update(now) {
    element.hidden = now.seat !== now.host;
    controls.update(now);
  }
  return { element, update };
}

/** @type {ReturnType<typeof settingsControls> | undefined} */
let inDialog;
onView((view) => inDialog?.update(view));

/** @param {View} view */
export function openTableSettings(view) {
  inDialog = settingsControls(view);
  inDialog.update(view);
  openDialog(t("Table settings"), inDialog.element);
}
