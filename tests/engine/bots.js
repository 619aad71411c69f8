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
import { answer } from "./json-io.js";

function consider({ position: json, picked, draws }, network) {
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

function refusal(path, { position }) {
  try {
    networkHint(position, readNetwork(readFileSync(path)));
    return null;
  } catch (error) {
    return error.message;
  }
}

answer(({ weights, wrongWeights, cases }) => {
  const network = readNetwork(readFileSync(weights));
  return {
    answers: cases.map((each) => consider(each, network)),
    refusals: wrongWeights.map((path) => refusal(path, cases[0])),
  };
});
