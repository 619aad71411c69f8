"""The web application: the core's and the features' routes and pages, over one set of services."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request
from starlette.types import Receive, Scope, Send

from begum.play import pages, routes
from begum.play.budget_middleware import BudgetMiddleware
from begum.play.heartbeats import Heartbeats
from begum.play.models import REFUSED
from begum.play.services import Services
from begum.server import health
from begum.server.features import FEATURES, PERSONAL_DATA
from begum.web import assets, home_screen, offline, search_engines
from begum.web.errors import answer_refusals
from begum.web.middleware import ApiMiddleware
from begum.web.rendering import render
from begum.web.site import Site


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
    app.state.rules_pages = {}
    app.state.heartbeats = Heartbeats(services)
    services.personal_data = PERSONAL_DATA
    for feature in FEATURES:
        services.add(feature.service(services))
    uploads = {path: most for feature in FEATURES for path, most in feature.uploads.items()}
    if services.budgets:  # inside the next, so that a body which comes slowly holds no place
        app.add_middleware(BudgetMiddleware, budgets=services.budgets, clock=services.clock)
    app.add_middleware(ApiMiddleware, limiter=services.limiter, uploads=uploads)
    answer_refusals(app)
    add_routes(app)
    _answer_missing_pages(app)
    return app


def add_routes(app: FastAPI) -> None:
    for router in (*routes.ROUTERS, *(r for f in FEATURES for r in f.routes), health.router):
        app.include_router(router, responses=REFUSED)
    for router in (pages.router, *(r for f in FEATURES for r in f.pages)):
        app.include_router(router)
    app.include_router(assets.router)
    app.include_router(home_screen.router)
    app.include_router(offline.router)
    app.include_router(search_engines.router)


def _answer_missing_pages(app: FastAPI) -> None:
    no_route = app.router.default

    async def no_page(scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope["type"] == "http" and not scope["path"].startswith("/api/")
        answer = render(Request(scope), "not-found.html", 404) if is_page else no_route
        await answer(scope, receive, send)

    app.router.default = no_page
