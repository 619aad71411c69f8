// What every page in the frame of site.html does. A page's own script imports this.
import { keepFocus } from "../../lib/focus.js";
import { startWorkerSoon, whenWorksOffline } from "../../lib/offline.js";
import { catchUpLater } from "../../transport/catch-up-later.js";
import { pollAnnouncement } from "../moderation/announcement.js";
import { watchConnection } from "./connection.js";
import { drawTools } from "./tools.js";

const tools = document.querySelector(".site-tools");
if (tools) drawTools(tools);
startWorkerSoon();
whenWorksOffline(watchConnection);
catchUpLater();
keepFocus();
pollAnnouncement();
