// What a moderator fills in to mute, ban, rename or announce.
import { whileBusy } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { languages, t } from "../../lib/i18n.js";
import { ANNOUNCEMENT_LENGTHS, lengthName, PENALTY_LENGTHS } from "./wording.js";

/** @import { Child } from "../../lib/dom.js" */
/** @typedef {(body: object) => Promise<unknown>} Send */

const LONGEST_ANNOUNCEMENT = 200;

/**
 * A refusal leaves it open, with what was typed.
 * @param {string} title
 * @param {Child[]} fields
 * @param {string} label of its button
 * @param {() => Promise<unknown>} submit
 */
function openForm(title, fields, label, submit) {
  const problem = el("p", { class: "problem", role: "alert" });
  const button = el("button", { class: "button primary" }, label);
  const form = el("form", { class: "stack" }, fields, problem, button);
  const dialog = openDialog(title, form, { className: "moderator-dialog" });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    problem.textContent = "";
    whileBusy(button, async () => {
      try {
        await submit();
        dialog.close();
      } catch (error) {
        problem.textContent = explain(error);
      }
    });
  });
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const field = (label, control) => el("label", { class: "field" }, el("span", {}, label), control);

/** @param {string} text */
const help = (text) => el("p", { class: "soft" }, text);

/**
 * The second is chosen at first.
 * @param {(number | null)[]} lengths in minutes
 */
function lengthChoice(lengths) {
  const options = lengths.map((minutes, at) =>
    el("option", { selected: at === 1 }, minutes ? lengthName(minutes) : t("With no end")),
  );
  const select = el("select", {}, options);
  return { field: field(t("For how long"), select), minutes: () => lengths[select.selectedIndex] };
}

/** @type {(name: string, send: Send) => void} */
export function openMute(name, send) {
  const length = lengthChoice(PENALTY_LENGTHS);
  const about = t(
    "The player can play, but cannot chat, change their name or name a tournament. The reports about them are closed.",
  );
  openForm(t("Mute {name}", { name }), [length.field, help(about)], t("Mute"), () =>
    send({ minutes: length.minutes() }),
  );
}

/** @type {(name: string, send: Send) => void} */
export function openBan(name, send) {
  const length = lengthChoice([...PENALTY_LENGTHS, null]);
  const about = t(
    "Bots take the player’s seats, and their tournaments that have not begun are called off. The reports about them are closed.",
  );
  openForm(t("Ban {name}", { name }), [length.field, help(about)], t("Ban"), () =>
    send({ minutes: length.minutes() }),
  );
}

/** @type {(name: string, id: string, send: Send) => void} */
export function openRename(name, id, send) {
  const value = `${t("Player")} ${id.slice(0, 4)}`;
  const input = el("input", { value, dir: "auto", required: true, maxlength: 200 });
  const about = t("The player cannot change it until a moderator allows that.");
  const fields = [field(t("New name"), input), help(about)];
  openForm(t("Rename {name}", { name }), fields, t("Rename"), () => send({ name: input.value }));
}

/** @type {(texts: Record<string, string>, send: Send) => void} */
export function openAnnouncement(texts, send) {
  const size = { rows: 3, maxlength: LONGEST_ANNOUNCEMENT };
  const boxes = languages.map(({ code }) => el("textarea", { ...size, lang: code }, texts[code]));
  const length = lengthChoice(ANNOUNCEMENT_LENGTHS);
  const about = t("Everyone sees this, in their own language if you fill that in.");
  const fields = boxes.map((box, at) => field(languages[at].name, box));
  openForm(t("Announcement"), [...fields, length.field, help(about)], t("Announce"), () => {
    const typed = Object.fromEntries(boxes.map(({ lang, value }) => [lang, value]));
    return send({ texts: typed, minutes: length.minutes() });
  });
}
