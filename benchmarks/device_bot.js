// A level of the device's engine, as a player for the arena:
//
//     begum arena "cmd:node benchmarks/device_bot.js hard" hard --deals 2000 --seed 1603

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { choose, readNetwork } from "../client/engine/bots/levels.js";

const WEIGHTS = new URL("../src/begum/bots/neural/weights/policy.npz", import.meta.url);
const network = readNetwork(readFileSync(WEIGHTS));

for await (const line of createInterface({ input: process.stdin })) {
  // Chance comes from the position, so that a match with a seed repeats.
  let draws = 0;
  const random = () =>
    createHash("sha256").update(`${draws++} ${line}`).digest().readUInt32BE() / 2 ** 32;
  const position = JSON.parse(line);
  const cards = choose(process.argv[2], position, random, network);
  console.log(JSON.stringify("leader" in position ? { play: cards[0] } : { pass: cards }));
}
