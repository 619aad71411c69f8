// All that happens around a game: the invitation, the waiting room, sharing and moving a seat.
// The table loads this only when it needs one of them.

export { answerAskers } from "./askers.js";
export { claimSeat, openHandover } from "./handover.js";
export { showInvitation } from "./invitation.js";
export { openInvite } from "./sharing.js";
export { drawWaitingRoom } from "./waiting-room.js";
