"""The routes of tables. `docs/api.md` describes them."""

from begum.play.routes import hosting, invitations, moves, seats, socket, tables

ROUTERS = (
    socket.router,
    moves.router,
    tables.router,
    invitations.router,
    seats.router,
    hosting.router,
)
