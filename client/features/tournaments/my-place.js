// A visitor's own part in a tournament: joining, their table and score, and leaving.
import { actionButton, whileBusy } from "../../lib/controls.js";
import { confirmDialog } from "../../lib/dialog.js";
import { el, find } from "../../lib/dom.js";
import { say } from "../../lib/format.js";
import { t, tn } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { nameField } from "../waiting-room/name-field.js";
import { isIn, tableInPlay } from "./going-to-table.js";
import { hasRoundsLeft, totalWriter } from "./words.js";

/** @import { TournamentView } from "../../lib/api-types.js" */
/** @import { Send } from "./following.js" */

/**
 * @param {HTMLElement} section
 * @param {Send} send
 */
export function myPlacePanel(section, send) {
  const form = joinForm(send);
  find(".actions", section).before(form);

  /** @param {TournamentView} view */
  return (view) => {
    const [title, ...sentences] = situation(view);
    section.hidden = !title;
    say(find("h2", section), title || "");
    say(find("[role=status]", section), sentences.filter(Boolean).join(" "));
    form.hidden = !view.may_join || view.me !== null;
    // For the organiser, the main button is the one that starts the round.
    find("button", form).classList.toggle("primary", !view.is_organiser);
    const figures = myFigures(view);
    redraw(find("dl", section), figures, () =>
      figures.map(([term, value]) => el("div", {}, el("dt", {}, term), el("dd", {}, value))),
    );
    const facts = [tableInPlay(view), view.me?.status, view.may_join, view.ready?.mine, view.phase];
    redraw(find(".actions", section), facts, () => actions(view, send));
  };
}

/** @param {Send} send */
function joinForm(send) {
  const button = el("button", { class: "button large" }, t("Join the tournament"));
  const name = nameField(() => whileBusy(button, join));
  async function join() {
    if (!name.input.value.trim()) {
      say(find(".problem", name.element), t("Type a name for the standings."));
      name.input.focus();
    } else if (await name.save()) await send("join");
  }
  name.input.placeholder = "";
  name.element.classList.remove("panel");
  name.element.append(button);
  return name.element;
}

/**
 * @param {TournamentView} view
 * @returns {(string | false)[]} a title, and what there is to say under it
 */
function situation(view) {
  const { me, phase, round, may_join } = view;
  if (me?.status === "removed") return [t("The organiser has removed you")];
  if (phase === "over" || view.called_off) {
    if (!me?.place || view.deals === 0) return [];
    return [view.winners.includes(me.id) ? t("You win!") : t("Your result")];
  }
  const late = round > 0 && t("For each hand that you miss, you score the average plus 1.");
  if (me?.status === "left") {
    const goesOn = hasRoundsLeft(view) && late;
    return [t("You have left"), t("Your scores stay in the standings."), goesOn];
  }
  if (!me) {
    if (!may_join) return view.is_organiser ? [] : [t("You can follow it here"), whyClosed(view)];
    const title = view.is_organiser ? t("Will you play too?") : t("Come and play Hearts");
    const from = round > 0 && t("You will play from round {n}.", { n: round + 1 });
    return [title, from, late, !late && !view.is_organiser && t("No sign-up. A name is enough.")];
  }
  if (tableInPlay(view)) return [t("You are at table {n}", { n: view.table_number ?? 0 })];
  if (!hasRoundsLeft(view)) return [t("Waiting for the other tables")];
  const stay = t("Keep this page open. It takes you to your table when the round starts.");
  if (phase === "waiting") {
    const beHere = t("Be on this page at the start, or you will miss the first round.");
    return [t("You are in"), view.automatic ? beHere : stay];
  }
  const next = readiness(view) || stay;
  if (!view.table) return [t("You are in from round {n}", { n: round + 1 }), next, late];
  if (phase === "playing") return [t("Waiting for the other tables"), next];
  return [t("Round {n} is next", { n: round + 1 }), next];
}

/** @param {TournamentView} view */
function whyClosed({ players, most_players }) {
  return players >= most_players
    ? t("This tournament is full.")
    : t("This tournament takes no more players.");
}

/** @param {TournamentView} view */
function readiness({ ready }) {
  if (!ready) return false;
  const { count, needed } = ready;
  return tn(
    "The organiser has not started it. It starts when {n} player is ready: {count} so far.",
    "The organiser has not started it. It starts when {n} players are ready: {count} so far.",
    needed,
    { count },
  );
}

/** @param {TournamentView} view */
function myFigures(view) {
  const { me, deals, standings } = view;
  if (!me?.place || deals === 0) return [];
  return [
    [t("Place"), t("{place} of {players}", { place: me.place, players: standings.length })],
    [t("Score"), totalWriter(view)(me.score)],
  ];
}

/**
 * @param {TournamentView} view
 * @param {Send} send
 */
function actions(view, send) {
  if (view.phase === "over") return [];
  const main = "primary large";
  if (view.me?.status === "left") {
    return view.may_join && actionButton(t("Join again"), () => send("join"), main);
  }
  if (!isIn(view)) return [];
  const table = tableInPlay(view);
  async function leave() {
    const text = table
      ? t("A bot will finish this round for you. To play the next, join the tournament again.")
      : t("Your scores stay in the standings, and you can join again.");
    const isSure =
      view.phase === "waiting" ||
      (await confirmDialog(t("Leave the tournament?"), text, t("Leave")));
    if (isSure) await send("leave");
  }
  return [
    table && el("a", { class: `button ${main}`, href: `/t/${table}` }, t("Go to your table")),
    view.ready?.mine === false && actionButton(t("I am ready"), () => send("ready"), main),
    actionButton(t("Leave the tournament"), leave, "small"),
  ];
}
