// What the engine's rule book makes of rule sets, positions, finished hands and random words.

import { Position } from "../../client/engine/rules/position.js";
import { OPTIONS, ruleSet } from "../../client/engine/rules/rule-set.js";
import { scoreHand, settledAt } from "../../client/engine/rules/scoring.js";
import { shuffledDeal } from "../../client/engine/rules/shuffle.js";
import { Tricks } from "../../client/engine/rules/tricks.js";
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

function scored({ rules, leader, plays, totals, number }) {
  const tricks = new Tricks(ruleSet(rules), leader, plays);
  return { ...scoreHand(tricks, totals, number), settled_at: settledAt(tricks) };
}

answer(({ ruleSets = [], positions = [], hands = [], words = [] }) => ({
  options: OPTIONS,
  ruleSets: ruleSets.map(read),
  positions: positions.map(known),
  scores: hands.map(scored),
  deals: words.map((list) => shuffledDeal(ruleSet({}), () => list.shift())),
}));
