import { whenWorksOffline } from "../lib/offline.js";

/** Only a device that works offline has games to send, so no other loads the code for it. */
export function catchUpLater() {
  whenWorksOffline(async () => (await import("./catch-up.js")).keepCatchingUp());
}
