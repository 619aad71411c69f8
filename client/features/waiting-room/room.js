// All that happens around a game: the invitation, the waiting room, sharing, and who sits where.
// The table loads this only when it needs one of them.

export { claimSeat, openHandover } from "./handover.js";
export { showInvitation } from "./invitation.js";
export { drawNotes } from "./notes.js";
export { askByLink } from "./seat-request.js";
export { openInvite } from "./sharing.js";
export { openTableSettings } from "./table-settings.js";
export { drawWaitingRoom } from "./waiting-room.js";
