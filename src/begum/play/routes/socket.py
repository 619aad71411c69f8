"""The WebSocket route: lets a caller in, and hands them a connection."""

from contextlib import ExitStack

from fastapi import APIRouter, WebSocket

from begum.infra.budgets import Keys
from begum.infra.work import measured
from begum.play.callers import Visit, budget_keys, services_of, token_of, visit_table
from begum.play.connection import Connection, turn_away
from begum.web.addresses import client_address, is_foreign
from begum.web.errors import REFUSALS, as_refusal, refusal_response
from begum.web.middleware import wrong_origin

router = APIRouter()


async def live(socket: WebSocket) -> None:
    services, address = services_of(socket), client_address(socket.scope)
    heartbeat = socket.query_params.get("heartbeat") == "1"
    writer, keys = socket.state.writer, budget_keys(socket)
    with ExitStack() as stack:
        try:
            if is_foreign(socket):
                raise wrong_origin()
            services.limiter.spend("requests_per_address", address)
            visit = await _arrive(socket, keys)
            visit.view()  # refuses someone who may not look
            stack.enter_context(services.limiter.socket(visit.person, address))
        except REFUSALS as error:
            writer.is_opening = False
            if heartbeat and not is_foreign(socket):
                await socket.accept()  # a browser cannot read why a handshake was refused
                await turn_away(socket.send, as_refusal(error))
            else:
                await socket.send_denial_response(refusal_response(error))
            return
        stack.callback(services.bus.unfollow, visit.live.table.id)
        await services.bus.follow(visit.live.table.id)
        writer.is_opening = False
        await socket.accept()
        is_brief = socket.query_params.get("brief") == "1"
        connection = Connection(
            services, visit.live, visit.person, token_of(socket), writer, is_brief, keys
        )
        stack.enter_context(services.presence.listening(visit.live, connection))
        stack.enter_context(socket.app.state.heartbeats.watching(connection, heartbeat))
        await connection.run(socket.receive, socket.send)


async def _arrive(socket: WebSocket, keys: Keys) -> Visit:
    budgets, table_id = services_of(socket).budgets, socket.path_params["table_id"]
    if budgets is None:
        return await visit_table(socket, table_id)
    with ExitStack() as places:
        await budgets.take_turn(keys, places)
        return await measured(budgets.meter(keys), visit_table(socket, table_id))


router.add_websocket_route("/api/tables/{table_id}/live", live)
