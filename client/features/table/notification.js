/** The notification of my turn. It goes through the service worker, as Android requires. */

import { siteName, t } from "../../lib/i18n.js";

/** Plain HTTP has no service worker, and an iPhone notifies only from the home screen. */
export const canNotify = "Notification" in window && "serviceWorker" in navigator;

/** The service worker opens this address when the notification is tapped. */
const tag = location.pathname;

/** @param {boolean} isDue Whether to show it, or take it away. */
export async function notifyOfTurn(isDue) {
  if (!canNotify || Notification.permission !== "granted") return;
  const worker = await navigator.serviceWorker.ready;
  for (const shown of await worker.getNotifications({ tag })) shown.close();
  if (isDue) await worker.showNotification(t("Your turn · {site}", { site: siteName }), { tag });
}
