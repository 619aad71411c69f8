"""The pages for playing with strangers, and for looking back. Their scripts fill them in."""

from functools import partial

from fastapi import APIRouter, Request, Response

from begum.web.rendering import render

router = APIRouter(include_in_schema=False)
page = partial(router.api_route, methods=["GET", "HEAD"])


@page("/lobby")
async def lobby(request: Request) -> Response:
    return render(request, "lobby.html")


@page("/me")
async def my_page(request: Request) -> Response:
    return render(request, "me.html")


@page("/leaderboard")
async def leaderboard(request: Request) -> Response:
    return render(request, "leaderboard.html")
