import { toggle } from "../../lib/controls.js";
import { t } from "../../lib/i18n.js";
import { get, set } from "../../lib/settings.js";

export function serverSwitch() {
  return toggle(
    t("Keep new games on the server"),
    get("keepOnServer", false),
    (on) => set("keepOnServer", on),
    t("They need a connection, but their deals are sealed and they can move to another device."),
  );
}
