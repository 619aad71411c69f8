"""The web application: the API, the socket and the pages over one services."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from begum.features.accounts import guest_routes as people
from begum.features.accounts import routes as accounts
from begum.features.chat import routes as talk
from begum.features.history import routes as history
from begum.features.matchmaking import routes as matches
from begum.features.replays import routes as replays
from begum.features.reviews import routes as coaching
from begum.play import pages
from begum.play.heartbeats import Heartbeats
from begum.play.models import REFUSED
from begum.play.routes import hosting, invitations, seats, tables
from begum.play.routes import moves as play
from begum.play.routes import socket as live
from begum.play.services import Services
from begum.server import health
from begum.web.addresses import Site
from begum.web.errors import answer_refusals
from begum.web.middleware import ApiMiddleware

ROUTERS = (
    live.router,
    play.router,
    tables.router,
    invitations.router,
    seats.router,
    hosting.router,
    people.router,
    accounts.router,
    matches.router,
    history.router,
    talk.router,
    replays.router,
    coaching.router,
    health.router,
)


def create_app(services: Services, site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        await services.open()
        yield
        await services.close()

    app = FastAPI(
        title="Begum",
        summary="Hearts, online. The game's own pages use this API and no other.",
        version=version("begum"),
        lifespan=lifespan,
        docs_url=None,  # these two pages would load scripts from another origin
        redoc_url=None,
    )
    app.state.services = services
    app.state.site = site
    app.state.heartbeats = Heartbeats(services)
    app.add_middleware(ApiMiddleware, services=services)
    answer_refusals(app)
    for router in ROUTERS:
        app.include_router(router, responses=REFUSED)
    pages.mount(app)
    return app
