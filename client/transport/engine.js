/** The page's side of the Web Worker in which the engine runs. */

import { ApiError } from "../lib/api.js";

/** @import { Requests } from "../engine/worker.js" */

/** @type {Worker | null} */
let worker = null;
/** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let asked = 0;

function start() {
  const started = new Worker(`/static/${document.documentElement.dataset.build}/engine.js`);
  started.onmessage = ({ data: { number, result, error } }) => {
    if (error) waiting.get(number)?.reject(new ApiError(error.code, 0, error.message));
    else waiting.get(number)?.resolve(result);
    waiting.delete(number);
  };
  started.onerror = () => {
    started.terminate();
    worker = null;
    for (const { reject } of waiting.values()) {
      reject(new ApiError("offline", 0, "The engine did not arrive."));
    }
    waiting.clear();
  };
  return started;
}

/** Starts the worker ahead of the first question. */
export function warmUp() {
  worker ??= start();
  return worker;
}

/**
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Parameters<Requests[Name]>} values
 * @returns {Promise<Awaited<ReturnType<Requests[Name]>>>}
 */
export function ask(name, ...values) {
  return new Promise((resolve, reject) => {
    waiting.set(++asked, { resolve, reject });
    warmUp().postMessage({ number: asked, name, values });
  });
}
