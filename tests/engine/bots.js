// Answers test_bots.py: what the device's bots make of each position.

import { readFileSync } from "node:fs";
import { choose, networkHint, readNetwork } from "../../client/engine/bots/levels.js";
import { Count } from "../../client/engine/bots/medium/counting.js";
import { costs } from "../../client/engine/bots/medium/playing.js";
import { charge } from "../../client/engine/bots/neural/blunders.js";
import { describe } from "../../client/engine/bots/neural/features.js";
import { logits } from "../../client/engine/bots/neural/network.js";
import { afterPicks, choices, stateOf } from "../../client/engine/bots/neural/state.js";
import { Position } from "../../client/engine/rules/position.js";

const { weights, wrongWeights, cases } = JSON.parse(readFileSync(0, "utf8"));
const network = readNetwork(readFileSync(weights));

function answer({ position: json, picked, draws }) {
  const position = new Position(json);
  const state = afterPicks(stateOf(position), picked);
  const offered = choices(state);
  const shown = describe(state, offered);
  const level = (name) => choose(name, json, () => draws.shift(), network);
  return {
    offered,
    suits: shown.suits.map((row) => [...row]),
    table: [[...shown.table]],
    cards: shown.cards.map((row) => [...row]),
    logits: logits(network, shown, offered),
    charges: offered.map((card) => charge(state, card)),
    costs: position.legalPlays().map(costs(new Count(position))),
    easy: level("easy"),
    medium: level("medium"),
    hard: level("hard"),
    hint: networkHint(json, network),
  };
}

function refusal(path) {
  try {
    networkHint(cases[0].position, readNetwork(readFileSync(path)));
    return null;
  } catch (error) {
    return error.message;
  }
}

console.log(JSON.stringify({ answers: cases.map(answer), refusals: wrongWeights.map(refusal) }));
