/** The settings that a player may want to change in the middle of a game. */

import { cardBack } from "../../../lib/card.js";
import { segments, toggle } from "../../../lib/controls.js";
import { openDialog, toast } from "../../../lib/dialog.js";
import { el, find } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { worksOffline } from "../../../lib/offline.js";
import { get, set } from "../../../lib/settings.js";
import { serverSwitch } from "../../device-games/setting.js";
import { portraitButton } from "../../portraits/button.js";
import { transport } from "../connection.js";
import { canNotify } from "../notification.js";
import { preference } from "../preferences.js";
import { canVibrate } from "../sounds.js";
import { state } from "../state.js";

export async function openSettings() {
  /** @type {(name: string, now: string, legend: string, choices: Record<string, string>) => Node} */
  const choice = (name, now, legend, choices) =>
    segments(legend, Object.entries(choices), now, (value) => set(name, value));
  /** @type {(name: Parameters<typeof preference>[0], label: string, why?: string) => Node} */
  const onOff = (name, label, why) =>
    toggle(label, Boolean(preference(name)), (on) => set(name, on), why);

  const whenWarned = transport.device
    ? t("Only while there is a connection.")
    : t("Only where hints are allowed.");
  const content = [
    state.view?.may_hint && onOff("warn", t("Warn me before a blunder"), whenWarned),
    choice("speed", preference("speed"), t("Speed"), {
      slow: t("Slow"),
      normal: t("Normal"),
      fast: t("Fast"),
      none: t("Instant"),
    }),
    choice("sort", preference("sort"), t("Sort my cards"), {
      suit: t("Suit, 2 to A"),
      "suit-down": t("Suit, A to 2"),
      rank: t("By rank"),
    }),
    choice("theme", get("theme", "auto"), t("Theme"), {
      auto: t("Automatic"),
      light: t("Light"),
      dark: t("Dark"),
    }),
    swatches("cloth", t("Cloth"), () => el("i"), {
      indigo: t("Indigo"),
      emerald: t("Emerald"),
      plum: t("Plum"),
      slate: t("Slate"),
    }),
    swatches("back", t("Card backs"), cardBack, {
      red: t("Red"),
      turquoise: t("Turquoise"),
      saffron: t("Saffron"),
      black: t("Black"),
    }),
    portraitButton(),
    toggle(t("Four-colour deck"), get("deck", "two") !== "two", (on) =>
      set("deck", on ? "four" : "two"),
    ),
    onOff("sound", t("Sounds")),
    canVibrate && onOff("vibration", t("Vibrate on my turn")),
    canNotify && notifySwitch(),
    onOff("premove", t("Choose ahead"), t("A card chosen before my turn is played when it comes.")),
    onOff("onlyCard", t("Play an only card for me"), t("When just one card may be played.")),
    onOff("confirm", t("Two clicks to play"), t("With a mouse, as with a finger.")),
    (transport.device || (await worksOffline())) && serverSwitch(),
  ];
  openDialog(t("Settings"), el("div", { class: "stack" }, content));
}

/**
 * A choice of looks, each with a sample. The first is the default.
 * @param {"cloth" | "back"} name
 * @param {string} legend
 * @param {() => HTMLElement | SVGElement} newSample
 * @param {Record<string, string>} choices
 */
function swatches(name, legend, newSample, choices) {
  const values = Object.keys(choices);
  const now = values.find((value) => value === get(name, "")) ?? values[0];
  const group = segments(legend, Object.entries(choices), now, (value) => set(name, value));
  group.classList.add("swatches");
  group.querySelectorAll("span").forEach((label, at) => {
    const sample = newSample();
    sample.dataset[name] = values[at];
    label.prepend(sample);
  });
  return group;
}

function notifySwitch() {
  /** @param {boolean} on */
  async function change(on) {
    const isAllowed = on && (await Notification.requestPermission()) === "granted";
    set("notify", isAllowed);
    /** @type {HTMLInputElement} */ (find("input", element)).checked = isAllowed;
    if (on && !isAllowed) toast(t("Allow notifications for this site in your browser first."));
  }
  const isOn = preference("notify") && Notification.permission === "granted";
  const when = t("While this tab is open but out of sight.");
  const element = toggle(t("Notify me on my turn"), isOn, change, when);
  return element;
}
