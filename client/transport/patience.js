/** In a tunnel a request neither fails nor is answered, and a game on the device must not wait. */

import { ApiError } from "../lib/api.js";

const PATIENCE_MS = 8000;

/**
 * Fails as `offline` if the answer is late. The request itself goes on.
 * @template Answer
 * @param {Promise<Answer>} request
 * @returns {Promise<Answer>}
 */
export function inTime(request, patience = PATIENCE_MS, code = "offline") {
  return new Promise((resolve, reject) => {
    const late = setTimeout(reject, patience, new ApiError(code, 0, "No answer in time."));
    request.then(resolve, reject).finally(() => clearTimeout(late));
  });
}
