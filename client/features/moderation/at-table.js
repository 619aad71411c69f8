// A table add-on: the announcement, of which a table on the server is told.
import { onMessage, onReconnect, transport } from "../table/add-ons.js";
import { state } from "../table/state.js";
import { askForAnnouncement, hearAnnouncement, pollAnnouncement } from "./announcement.js";

onMessage("announcement", hearAnnouncement);
onReconnect(askForAnnouncement);
pollAnnouncement(() => !state.view || Boolean(transport.device));
