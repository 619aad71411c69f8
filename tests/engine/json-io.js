// The other end of tests/harness/node.py.

import { readFileSync } from "node:fs";

/** Prints as JSON what `work` makes of the JSON on standard input. */
export function answer(work) {
  process.stdout.write(JSON.stringify(work(JSON.parse(readFileSync(0, "utf8")))));
}

/** Makes any attempt to change `value` throw. */
export function frozen(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
