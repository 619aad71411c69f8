import { el, find } from "./dom.js";
import { t } from "./i18n.js";

/** @import { Child } from "./dom.js" */

const TOAST_MS = 6000;
let opened = 0;

/**
 * Show a modal dialog: a sheet from the bottom on a phone. Escape, the cross or a tap outside
 * closes it; it then leaves the page, and focus goes back to where it was.
 * @param {string} title
 * @param {Child | Child[]} content
 * @param {{actions?: Child[], className?: string, onClose?: () => void, mustAnswer?: boolean}} [options]
 *   With `mustAnswer`, only `close(answer)` closes it.
 */
export function openDialog(title, content, options = {}) {
  const { actions = [], className = "", onClose, mustAnswer = false } = options;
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
      !mustAnswer &&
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
    if (pressedOutside && event.target === dialog && !mustAnswer) close();
  });
  dialog.addEventListener("cancel", (event) => mustAnswer && event.preventDefault());
  dialog.addEventListener("close", () => {
    // Browsers let a second Escape, or a phone's Back, through whatever the page says.
    if (mustAnswer && !dialog.returnValue) return dialog.showModal();
    dialog.remove();
    onClose?.();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A dialog whose words are a <template data-title> of the page.
 * @param {string} id
 * @param {Parameters<typeof openDialog>[2]} [options]
 */
export function openTemplate(id, options) {
  const template = /** @type {HTMLTemplateElement} */ (find(`template#${id}`));
  return openDialog(template.dataset.title ?? "", template.content.cloneNode(true), options);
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
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  (dialog ?? document.querySelector("[data-toasts]") ?? document.body).append(notice);
  setTimeout(() => notice.remove(), TOAST_MS);
}
