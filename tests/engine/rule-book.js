// What the engine's rule book makes of rule sets, positions and random words.

import { Position } from "../../client/engine/rules/position.js";
import { OPTIONS, ruleSet } from "../../client/engine/rules/rule-set.js";
import { shuffledDeal } from "../../client/engine/rules/shuffle.js";
import { answer } from "./json-io.js";

function read(json) {
  try {
    return ruleSet(json).json;
  } catch (error) {
    return error.code;
  }
}

function known(json) {
  const position = new Position(json);
  return {
    holding: position.holding,
    legal: position.legalPlays(),
    why_not: position.tricks.banned(position.holding),
    ruled_out: position.ruledOut().map((cards) => [...cards].sort()),
  };
}

answer(({ ruleSets, positions, words }) => ({
  options: OPTIONS,
  ruleSets: ruleSets.map(read),
  positions: positions.map(known),
  deals: words.map((list) => shuffledDeal(ruleSet({}), () => list.shift())),
}));
