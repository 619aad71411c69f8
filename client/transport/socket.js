/** The table's WebSocket: it notices a dead connection and connects again until the server answers. */

// The server pings every five seconds.
const SILENCE_LIMIT = 12_000;
const ANSWER_LIMIT = 3_000;
const WAKE_ANSWER_LIMIT = 1_200;
const FIRST_RETRY = 200;
const LONGEST_RETRY = 3_000;
// The server closes a socket that it refuses with 4000 + the HTTP status.
const NO_PLACE_HERE = [4401, 4403, 4404];
const NOT_ON_THIS_SERVER = 4503;

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} onMessage
 * @property {() => void} onOpen Called at the first view of each new socket.
 * @property {() => void} onDrop
 * @property {() => void} onTurnedAway Called when connecting again would not help.
 */

export class TableSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {AbortController | null} */
  #asking = null;
  #timer = 0;
  #failures = 0;
  #stopped = new AbortController();
  #url;
  /** A proxy sends a table's players to one server, unless they ask for any. */
  #wantsAnyServer = false;
  #listener;

  /**
   * @param {string} tableId
   * @param {Listener} listener
   */
  constructor(tableId, listener) {
    const origin = location.origin.replace(/^http/, "ws");
    this.#url = `${origin}/api/tables/${encodeURIComponent(tableId)}/live?heartbeat=1&brief=1`;
    this.#listener = listener;
    const { signal } = this.#stopped;
    addEventListener("online", () => this.#wake(), { signal });
    addEventListener("offline", () => this.#wake(), { signal });
    addEventListener("pageshow", (event) => event.persisted && this.#wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), {
      signal,
    });
    this.#connect();
  }

  /**
   * @param {object} message
   * @returns {boolean} Whether the socket was open.
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /**
   * Sends a message that the server always answers, so that silence means a dead connection.
   * @param {object} message
   */
  ask(message, limit = ANSWER_LIMIT) {
    if (this.send(message)) this.#after(limit, () => this.#drop());
  }

  close() {
    this.#stopped.abort();
    this.#disconnect();
  }

  #connect() {
    this.#disconnect();
    const socket = new WebSocket(this.#url + (this.#wantsAnyServer ? "&any_server=1" : ""));
    let isNew = true;
    let view = {};
    socket.onmessage = ({ data }) => {
      this.#after(SILENCE_LIMIT, () => this.#drop());
      let message = JSON.parse(data);
      // A brief view leaves out what has not changed.
      if (message.type === "view") message = view = { ...view, ...message };
      if (message.type === "ping") this.send({ type: "pong" });
      this.#listener.onMessage(message);
      if (isNew && message.type === "view" && this.#socket === socket) {
        isNew = false;
        this.#failures = 0;
        this.#listener.onOpen();
      }
    };
    socket.onclose = ({ code }) => {
      this.#wantsAnyServer = code === NOT_ON_THIS_SERVER;
      if (!NO_PLACE_HERE.includes(code)) return this.#drop();
      this.close();
      this.#listener.onTurnedAway();
    };
    this.#socket = socket;
    this.#after(SILENCE_LIMIT, () => this.#drop());
  }

  #drop() {
    this.#disconnect();
    this.#listener.onDrop();
    const longest = Math.min(FIRST_RETRY * 2 ** this.#failures++, LONGEST_RETRY);
    // Spread out, so that a restarted server is not met by everyone in the same instant.
    const delay = longest * (0.5 + Math.random() / 2);
    this.#after(delay, () => (this.#failures > 1 ? this.#connectIfUp() : this.#connect()));
  }

  /** Firefox holds back a socket for up to a minute after many have failed, but not a request. */
  async #connectIfUp() {
    const asking = new AbortController();
    this.#asking = asking;
    this.#after(SILENCE_LIMIT, () => this.#drop());
    const { signal } = asking;
    const answer = await fetch("/healthz", { cache: "no-store", signal }).catch(() => null);
    if (signal.aborted) return;
    if (answer?.ok) this.#connect();
    else this.#drop();
  }

  /** After a locked screen or a change of network, a socket may look open and be dead. */
  #wake() {
    this.#failures = 0;
    if (this.#socket?.readyState === WebSocket.OPEN) this.ask({ type: "sync" }, WAKE_ANSWER_LIMIT);
    else this.#connect();
  }

  #disconnect() {
    clearTimeout(this.#timer);
    this.#asking?.abort();
    if (!this.#socket) return;
    // An old socket's last words must not be taken for the new one's.
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
