// The one way that pages reach the server.

const PATIENCE_MS = 20_000;

export class ApiError extends Error {
  /**
   * @param {string} code the server's error code, or "offline" if it could not be reached
   * @param {number} status
   * @param {string} message
   * @param {any} [answer] the whole body, where a refusal says more
   */
  constructor(code, status, message, answer) {
    super(message);
    this.code = code;
    this.status = status;
    this.answer = answer;
  }
}

/** @type {Promise<unknown> | null} */
let newSession = null;

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} body
 */
async function send(method, path, body) {
  let response;
  let text;
  try {
    response = await fetch(path, {
      method,
      headers: body === undefined ? {} : { "content-type": "application/json" },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout?.(PATIENCE_MS),
    });
    text = await response.text();
  } catch (cause) {
    throw new ApiError("offline", 0, String(cause));
  }
  const isJson = /^application\/json\b/.test(response.headers.get("content-type") ?? "");
  const answer = isJson && text ? JSON.parse(text) : text;
  if (response.ok) return answer;
  throw refusal(response.status, answer);
}

/**
 * @param {number} status
 * @param {any} answer
 */
function refusal(status, answer) {
  // A proxy that has lost the server answers with a page of its own.
  return new ApiError(answer?.error ?? "offline", status, answer?.message ?? "", answer);
}

/**
 * A file of mine as it is, however long it takes to come.
 * @param {string} path
 */
export async function fetchFile(path) {
  /** @param {unknown} cause */
  const offline = (cause) => Promise.reject(new ApiError("offline", 0, String(cause)));
  const response = await fetch(path).catch(offline);
  if (response.ok) return response.blob().catch(offline);
  throw refusal(response.status, await response.json().catch(() => null));
}

/**
 * Call the API, becoming a guest first if this browser is not yet known.
 * @param {string} method
 * @param {string} path such as "/api/me"
 * @param {unknown} [body] sent as JSON, unless it is a file
 * @returns {Promise<any>} parsed JSON, or the text of any other answer
 */
export async function api(method, path, body) {
  try {
    return await send(method, path, body);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== "no_session") throw error;
  }
  // Requests that fail together must share one guest, or the last cookie would unseat the first.
  newSession ??= send("POST", "/api/sessions", {}).catch((error) => {
    newSession = null;
    throw error;
  });
  await newSession;
  return send(method, path, body);
}

/**
 * Read something of mine without becoming a guest for it.
 * @param {string} path
 * @returns {Promise<any>} null if this browser is not yet known
 */
export async function peek(path) {
  try {
    return await send("GET", path, undefined);
  } catch (error) {
    if (error instanceof ApiError && error.code === "no_session") return null;
    throw error;
  }
}
