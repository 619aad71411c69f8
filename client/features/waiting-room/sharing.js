// A link to hand to someone: as text, through the phone's share sheet, and as a QR code.
import { api } from "../../lib/api.js";
import { openDialog, toast } from "../../lib/dialog.js";
import { el, fill } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";

/** @import { Child } from "../../lib/dom.js" */

/** @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain http has no clipboard API, but the old way still works there.
    field.select();
    if (!document.execCommand("copy")) return toast(t("The link is selected. Copy it from there."));
  }
  toast(t("Link copied"));
}

/**
 * @param {string} url
 * @param {string | Element | null} qr its QR code: an address, or an SVG
 * @param {{heading?: Child, message?: string}} [options] with a message, it can be shared too
 */
export function linkToShare(url, qr, { heading, message } = {}) {
  const field = el("input", { readonly: true, value: url, dir: "ltr", "aria-label": t("Link") });
  field.addEventListener("focus", () => field.select());
  // Closing the share sheet rejects, and is no fault.
  const share = () => navigator.share({ text: message, url }).catch(() => {});
  const buttons = el(
    "div",
    { class: "row" },
    el("button", { class: "button", onclick: () => copy(field) }, t("Copy link")),
    message &&
      "share" in navigator &&
      el("button", { class: "button", onclick: share }, t("Share")),
  );
  const label = t("QR code of the link");
  const picture =
    qr instanceof Element
      ? el("div", { class: "qr", role: "img", "aria-label": label }, qr)
      : qr && el("img", { class: "qr", src: qr, alt: label });
  return el(
    "div",
    { class: "sharing" },
    el("div", { class: "sharing-ways stack" }, heading, buttons),
    picture,
    field,
  );
}

export function noAddress() {
  return el(
    "div",
    { class: "stack" },
    el("p", {}, t("Other devices cannot reach this server: it is open only to this computer.")),
    el("p", { class: "soft" }, t("To let in others on your network, start it again with:")),
    el("code", { lang: "en", dir: "ltr" }, "begum serve --host 0.0.0.0"),
  );
}

/**
 * The ways to invite a friend, which fill in when the server has said what its address is.
 * @param {string} id
 */
export function inviting(id) {
  const code = el("strong", { class: "table-code" }, id.replace(/^.{5}/, "$&-"));
  const heading = el("p", {}, el("span", { class: "soft" }, t("Table code")), " ", code);
  const element = el("div", { class: "stack" }, heading);
  const options = { heading, message: t("Come and play Hearts") };
  api("GET", `/api/tables/${id}/invitation`).then(
    ({ url }) =>
      url
        ? fill(element, linkToShare(url, `/api/tables/${id}/qr.svg`, options))
        : element.append(noAddress()),
    (error) => element.append(el("p", { class: "problem" }, explain(error))),
  );
  return element;
}

/** @param {string} id */
export function openInvite(id) {
  openDialog(t("Invite friends"), inviting(id));
}
