// What this browser remembers. Each module names its own settings and their defaults.
// appearance.js applies "theme" (auto, light, dark), "deck" (two, four), "cloth" and "back".

const KEY = "begum.settings";

/** @type {Map<string, Set<(value: any) => void>>} */
const listeners = new Map();
let saved = read();

/** @returns {Record<string, unknown>} */
function read() {
  try {
    const found = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return found && typeof found === "object" ? found : {};
  } catch {
    return {};
  }
}

/** @param {Record<string, unknown>} next */
function adopt(next) {
  const before = saved;
  saved = next;
  dispatchEvent(new CustomEvent("begum:settings", { detail: saved }));
  for (const [name, group] of listeners) {
    if (JSON.stringify(before[name]) === JSON.stringify(next[name])) continue;
    for (const listener of group) listener(next[name]);
  }
}

/**
 * @template T
 * @param {string} name
 * @param {T} fallback also stands in for a saved value of another type
 * @returns {T}
 */
export function get(name, fallback) {
  const value = saved[name];
  return value !== null && typeof value === typeof fallback ? /** @type {T} */ (value) : fallback;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function set(name, value) {
  const next = { ...saved, [name]: value };
  try {
    localStorage.setItem(KEY, JSON.stringify(next));
  } catch {
    // Storage is blocked or full: the choice still holds on this page.
  }
  adopt(next);
}

/**
 * Hear of each change to a setting, made in this tab or another.
 * @param {string} name
 * @param {(value: any) => void} listener
 * @returns {() => void} stops listening
 */
export function subscribe(name, listener) {
  const group = listeners.get(name) ?? new Set();
  listeners.set(name, group.add(listener));
  return () => group.delete(listener);
}

addEventListener("storage", (event) => {
  if (event.key === KEY) adopt(read());
});
