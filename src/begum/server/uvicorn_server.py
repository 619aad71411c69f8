"""Runs the application on uvicorn."""

import asyncio
import logging
import socket
from collections.abc import Callable, Sequence
from functools import partial

import uvicorn
from fastapi import FastAPI

from begum.play.websocket_protocol import WebSocketProtocol
from begum.server.http_protocol import Connections, HttpProtocol, noting_answers

log = logging.getLogger("begum.web.server")  # its released name

_LARGEST_FRAME = 128 * 1024  # past this a socket is closed without reading on
_BACKLOG = 4096
_SECONDS_TO_DRAIN = 5


def listen(host: str, port: int) -> socket.socket:
    """Binds before anything else starts, so that a port in use is one plain OSError."""
    family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    if host == "localhost":
        family, address = socket.AF_INET, ("127.0.0.1", port)
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server(address, family=family, backlog=_BACKLOG, dualstack_ipv6=both)


class Server(uvicorn.Server):
    def __init__(
        self,
        app: FastAPI,
        on_ready: Callable[[], object],
        trusted_proxies: Sequence[str] = (),
        stop_notice: float = 0,
    ) -> None:
        self._readiness = app.state.services.readiness
        self._stop_notice = stop_notice
        self._on_ready = on_ready
        self._background = app.state.services.background
        self.connections = Connections(app.state.services.limits)
        config = uvicorn.Config(
            noting_answers(app),
            http=partial(HttpProtocol, self.connections),  # type: ignore[arg-type]
            ws=WebSocketProtocol,
            ws_per_message_deflate=False,  # it nearly doubles the CPU and memory of a socket
            ws_max_size=max(_LARGEST_FRAME, app.state.services.limits.message_bytes),
            ws_ping_interval=15,
            ws_ping_timeout=15,
            proxy_headers=bool(trusted_proxies),
            forwarded_allow_ips=list(trusted_proxies),
            backlog=_BACKLOG,
            timeout_graceful_shutdown=_SECONDS_TO_DRAIN,
            log_config=None,
            log_level="warning",
            access_log=False,
            server_header=False,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._background.soon(self.connections.watch())
            self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Warns the load balancer, then closes sockets with 1012 and lets requests finish."""
        self._readiness.is_stopping = True
        log.info("Stopping")
        loop = asyncio.get_running_loop()
        closing_time = loop.time() + self._stop_notice
        while loop.time() < closing_time and not self.force_exit:  # noqa: ASYNC110 (a signal sets it)
            await asyncio.sleep(0.1)
        await super().shutdown(sockets)
