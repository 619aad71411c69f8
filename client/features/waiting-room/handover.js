// Moving my seat to another device, by a link that works once.
import { api } from "../../lib/api.js";
import { openDialog, toast } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { linkToShare, noAddress } from "./sharing.js";

/** @param {string} id */
export async function openHandover(id) {
  try {
    const [{ code, qr }, { url }] = await Promise.all([
      api("POST", `/api/tables/${id}/handover`),
      api("GET", `/api/tables/${id}/invitation`),
    ]);
    // With no address for other devices, the link still serves another browser on this one.
    const link = `${url ?? `${location.origin}/t/${id}`}#seat=${code}`;
    const picture =
      url && qr && new DOMParser().parseFromString(qr, "image/svg+xml").documentElement;
    const content = el(
      "div",
      { class: "stack" },
      el("p", {}, t("Open this link on your other device. It works once.")),
      linkToShare(link, picture),
      el("p", { class: "soft" }, t("Keep it private: whoever opens it gets your seat and cards.")),
      !url && noAddress(),
    );
    openDialog(t("Move to another device"), content);
  } catch (error) {
    toast(explain(error));
  }
}

/**
 * Take the seat that this page's `#seat=` link offers.
 * @param {string} id
 */
export async function claimSeat(id) {
  const code = new URLSearchParams(location.hash.slice(1)).get("seat");
  try {
    await api("POST", `/api/tables/${id}/claim`, { code });
  } catch (error) {
    toast(explain(error));
    // The link is still good, so a reload may try it again.
    if (/** @type {{code?: string}} */ (error).code !== "bad_link") return;
  }
  history.replaceState(history.state, "", location.pathname + location.search);
}
