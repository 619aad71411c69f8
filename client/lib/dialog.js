import { el } from "./dom.js";
import { t } from "./i18n.js";

/** @import { Child } from "./dom.js" */

const TOAST_MS = 6000;
let opened = 0;

/**
 * Show a modal dialog: a sheet from the bottom on a phone. Escape, the cross or a tap outside
 * closes it; it then leaves the page, and focus goes back to where it was.
 * @param {string} title
 * @param {Child | Child[]} content
 * @param {{actions?: Child[], className?: string, onClose?: () => void}} [options]
 */
export function openDialog(title, content, { actions = [], className = "", onClose } = {}) {
  const id = `dialog-title-${++opened}`;
  /** @returns {void} */
  const close = () => dialog.close();
  const dialog = el(
    "dialog",
    { class: `dialog ${className}`, "aria-labelledby": id },
    el(
      "div",
      { class: "dialog-head" },
      el("h2", { id }, title),
      el("button", { class: "dialog-close", "aria-label": t("Close"), onclick: close }),
    ),
    // Focusable, so that a keyboard can scroll it.
    el("div", { class: "dialog-body", tabindex: 0 }, content),
    actions.length > 0 && el("div", { class: "dialog-actions" }, actions),
  );
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && event.target === dialog) close();
  });
  dialog.addEventListener("close", () => {
    dialog.remove();
    onClose?.();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before doing something that is hard to undo.
 * @param {string} title
 * @param {string} text
 * @param {string} yes the label of the button that agrees
 * @returns {Promise<boolean>}
 */
export function confirmDialog(title, text, yes) {
  return new Promise((resolve) => {
    const dialog = openDialog(title, el("p", {}, text), {
      actions: [
        el("button", { class: "button", onclick: () => dialog.close() }, t("Cancel")),
        el("button", { class: "button primary", onclick: () => dialog.close("yes") }, yes),
      ],
      onClose: () => resolve(dialog.returnValue === "yes"),
    });
  });
}

/**
 * A short notice that goes away by itself.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const notice = el("p", { class: "toast", role: "alert" }, text);
  // An open dialog covers and silences the rest of the page.
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(notice);
  setTimeout(() => notice.remove(), TOAST_MS);
}
