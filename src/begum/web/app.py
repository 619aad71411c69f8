"""The web application: the API, the socket and the pages over one house."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from begum.service import House
from begum.web import pages
from begum.web.addresses import Site
from begum.web.api import (
    accounts,
    coaching,
    health,
    history,
    hosting,
    invitations,
    live,
    matches,
    people,
    play,
    replays,
    seats,
    tables,
    talk,
)
from begum.web.api.models import REFUSED
from begum.web.errors import answer_refusals
from begum.web.gate import Gate
from begum.web.switchboard import Switchboard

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


def create_app(house: House, site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        await house.open()
        yield
        await house.close()

    app = FastAPI(
        title="Begum",
        summary="Hearts, online. The game's own pages use this API and no other.",
        version=version("begum"),
        lifespan=lifespan,
        docs_url=None,  # these two pages would load scripts from another origin
        redoc_url=None,
    )
    app.state.house = house
    app.state.site = site
    app.state.switchboard = Switchboard(house)
    app.add_middleware(Gate, house=house)
    answer_refusals(app)
    for router in ROUTERS:
        app.include_router(router, responses=REFUSED)
    pages.mount(app)
    return app
