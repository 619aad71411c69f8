// Making a tournament.
import "../site/site.page.js";
import "./errors.js";
import { api } from "../../lib/api.js";
import { segments, toggle, whileBusy } from "../../lib/controls.js";
import { el, fill, find } from "../../lib/dom.js";
import { say } from "../../lib/format.js";
import { t, tn } from "../../lib/i18n.js";
import { setUpRuleForm } from "../front/rule-form.js";
import { checkedField, countField, timerField, titleField } from "./fields.js";

/** @import { Rules } from "../../lib/api-types.js" */

const MINUTE_MS = 60_000;
const HALF_HOUR_MS = 30 * MINUTE_MS;
const DAYS_AHEAD = 30;

const form = find("#maker");
const maker = find("#make");
const name = titleField("");
const rounds = countField(t("Rounds"), 3);
const hands = countField(t("Hands in a round"), 4);
const timer = timerField(30);
const time = timeField();
/** @type {Rules} */
let rules = {};
let isTimed = false;
let listed = false;
let pause = 60;

function timeField() {
  const soon = new Date((Math.ceil(Date.now() / HALF_HOUR_MS) + 1) * HALF_HOUR_MS);
  const local = new Date(soon.getTime() - soon.getTimezoneOffset() * MINUTE_MS);
  const value = local.toISOString().slice(0, 16);
  const input = el("input", { id: "starts-at", type: "datetime-local", value });
  const complaint = t("Choose a time in the next {n} days.", { n: DAYS_AHEAD });
  return checkedField(t("Start, by your own clock"), input, "bad_time", complaint);
}

function timetable() {
  /** @type {[number, string][]} */
  const pauses = [1, 2, 5, 10].map((n) => [n * 60, t("{n} min", { n })]);
  const details = el(
    "div",
    { class: "stack", hidden: true },
    time.element,
    segments(t("Break between rounds"), pauses, pause, (seconds) => {
      pause = seconds;
    }),
    toggle(
      t("List it in the lobby"),
      listed,
      (isOn) => {
        listed = isOn;
      },
      t("Anyone may find it and join."),
    ),
  );
  /** @param {boolean} isOn */
  function setTimed(isOn) {
    isTimed = isOn;
    details.hidden = !isOn;
  }
  const about = t("It then runs by itself. Otherwise you start each round.");
  return [toggle(t("Start at a set time"), isTimed, setTimed, about), details];
}

function showLength() {
  const total = rounds.value() * hands.value();
  say(find("#length"), tn("{n} hand in all.", "{n} hands in all.", total));
}

async function make() {
  const starts_at = new Date(time.value()).getTime();
  if (!name.value().trim()) return name.complain();
  if (isTimed && Number.isNaN(starts_at)) return time.complain();
  const { id } = await api("POST", "/api/tournaments", {
    name: name.value(),
    rounds: rounds.value(),
    hands: hands.value(),
    timer: timer.value(),
    rules,
    ...(isTimed && { starts_at, listed, pause }),
  });
  location.replace(`/tournaments/${id}`);
}

find("#length").before(name.element, el("div", { class: "pair" }, rounds.element, hands.element));
find("#length").after(timer.element);
fill(find("#timetable"), timetable());
setUpRuleForm(form, rules, (chosen) => {
  rules = chosen;
});
showLength();
form.addEventListener("change", showLength);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  whileBusy(maker, () => make().catch(name.catchOwn).catch(time.catchOwn));
});
maker.removeAttribute("disabled");
