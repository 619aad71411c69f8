// Repeats the games of vectors.py on the engine, and prints what it showed after each step.
// Also prints each value of a rule that made no difference to any of them, and so went untested.

import * as engine from "../../client/engine/game.js";
import { Refusal } from "../../client/engine/rules/refusal.js";
import { answer, frozen } from "./json-io.js";

const COMMANDS = { ...engine };

/** The engine has its own names for decisions. Each must stand for one of the server's. */
class Decisions {
  toDevice = new Map();
  toServer = new Map();

  pair(server, device) {
    if (!server || this.toDevice.has(server) || this.toServer.has(device)) return;
    this.toDevice.set(server, device);
    this.toServer.set(device, server);
  }

  static renamed(value, names) {
    if (!value?.decision) return value;
    return { ...value, decision: names.get(value.decision) ?? `unknown ${value.decision}` };
  }
}

function* shownAfterEach({ profile, steps }) {
  const names = new Decisions();
  let game = null;
  for (const step of steps) {
    const before = game;
    const words = [...(step.words ?? [])];
    const given = step.arguments.map((value) => Decisions.renamed(value, names.toDevice));
    const shuffles = step.command === "takeBack" ? [] : [() => words.shift()];
    let refusal = null;
    try {
      game = COMMANDS[step.command](...(game ? [game] : []), ...given, ...shuffles);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error.code;
    }
    if (!game) return yield { refusal };
    const changed = game.seq > (before?.seq ?? 0);
    if (!changed && game !== before) throw new Error("A game changed, and its seq did not grow.");
    // As if the page were reloaded after every step.
    game = engine.openGame(frozen(JSON.parse(JSON.stringify(game))));
    const { seq, ...view } = engine.view(game, profile);
    if (seq !== game.seq) throw new Error("A view has the wrong seq.");
    const bots = engine.dueBots(game);
    for (const { seat, decision } of [view, ...bots]) names.pair(step.decisions[seat], decision);
    yield {
      refusal,
      changed,
      view: Decisions.renamed(view, names.toServer),
      bots: bots.map((turn) => Decisions.renamed(turn, names.toServer)),
      position: engine.positionOf(game),
      ...(step.ends_hand && {
        records: engine.finishedHands(game),
        replays: engine.replayedHands(game, profile),
      }),
    };
  }
}

const rulesOf = ({ steps }) => (steps[0].arguments[0].record ?? steps[0].arguments[0]).rules;
const butRules = (shown) => JSON.stringify(shown, (key, value) => (key === "rules" ? 0 : value));

/** Whether a game goes otherwise with one rule left standard. */
function dependsOn(vector, shown, key) {
  const standard = structuredClone(vector);
  delete rulesOf(standard)[key];
  let at = 0;
  for (const step of shownAfterEach(standard)) {
    if (butRules(step) !== butRules(shown[at++])) return true;
  }
  return false;
}

answer(({ vectors, houseRules }) => {
  const shown = vectors.map((vector) => [...shownAfterEach(vector)]);
  const isTested = ([key, values]) =>
    vectors.some(
      (vector, at) => values.includes(rulesOf(vector)[key]) && dependsOn(vector, shown[at], key),
    );
  return { shown, untested: houseRules.filter((rule) => !isTested(rule)) };
});
