// The server tells a recovery code only once, so this tab holds it until I say that it is saved.
import { openTemplate } from "../../lib/dialog.js";
import { find } from "../../lib/dom.js";

const KEY = "begum.unsavedRecoveryCode";

/**
 * @param {string} code
 * @param {string} name
 */
export function showRecoveryCode(code, name) {
  const text = [location.origin, name, code, ""].join("\n");
  const file = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  const askFirst = (/** @type {Event} */ event) => event.preventDefault();
  const onClose = () => {
    withStorage((storage) => storage.removeItem(KEY));
    removeEventListener("beforeunload", askFirst);
    URL.revokeObjectURL(file);
    find("h1").focus();
  };
  withStorage((storage) => storage.setItem(KEY, JSON.stringify({ code, name })));
  addEventListener("beforeunload", askFirst);
  const dialog = openTemplate("recovery-code", { mustAnswer: true, onClose });
  find(".recovery-code", dialog).textContent = code;
  find("a", dialog).setAttribute("href", file);
  find("a", dialog).focus();
  find(".primary", dialog).addEventListener("click", () => dialog.close("saved"));
}

/**
 * After Back or a reload. Once this browser is signed out, the code is not its to show.
 * @param {boolean} isSignedIn
 */
export function showUnsavedRecoveryCode(isSignedIn) {
  const unsaved = withStorage((storage) => JSON.parse(storage.getItem(KEY) ?? "null"));
  if (unsaved && isSignedIn) showRecoveryCode(unsaved.code, unsaved.name);
  else withStorage((storage) => storage.removeItem(KEY));
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null; // Storage is blocked: the code is still on the screen.
  }
}
