/** Calls me to my turn: in the title, by sound, touch and notification, and to a screen reader. */

import { siteName, t } from "../../lib/i18n.js";
import { seatName } from "../../lib/seat-names.js";
import { announce } from "./announcer.js";
import { automaticCard } from "./choosing.js";
import { notifyOfTurn } from "./notification.js";
import { passPhrase, turnAdvice } from "./phrases.js";
import { preference } from "./preferences.js";
import { playTune, vibrate } from "./sounds.js";
import { myDecision } from "./state.js";

/** @import { Game } from "./state.js" */

/** @type {string | null} */
let called = null;
/** @type {string | null} */
let spoken = null;
let isNotified = false;

/** @param {Game} game */
export function callToTurn(game) {
  const { view, scene, move } = game;
  const decision = myDecision(game);
  // In a tab that nobody is looking at, the show may still stand at the last hand's score.
  const due = document.hidden && !move ? view.decision : decision;
  const site = { site: siteName };
  const title = due ? `● ${t("Your turn · {site}", site)}` : t("{site}: play Hearts online", site);
  if (document.title !== title) document.title = title;
  if (isNotified && !(due && document.hidden)) {
    isNotified = false;
    notifyOfTurn(false);
  }
  if (automaticCard(game)) return;

  if (due && due !== called) {
    called = due;
    playTune("turn");
    vibrate();
    isNotified = document.hidden && preference("notify");
    if (isNotified) notifyOfTurn(true);
  }
  if (decision && decision !== spoken) {
    spoken = decision;
    if (scene.stage === "playing") announce(`${t("Your turn.")} ${turnAdvice(game)}`);
    else {
      const receiver = t("They go to {name}.", { name: seatName(view, view.pass_to ?? 0) });
      announce(`${passPhrase(scene.story.pass)} ${receiver}`);
    }
  }
}
