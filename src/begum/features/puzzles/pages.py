"""The page of puzzles, and the lessons that lead to it."""

import asyncio
import gzip
from functools import partial
from typing import get_args

from fastapi import APIRouter, Request, Response

from begum.features.puzzles import set_aside
from begum.features.puzzles.models import Topic
from begum.rules.typed import read_word
from begum.web.assets import accepted_encoding
from begum.web.rendering import render

LESSONS = ("passing", "queen", "stop-the-moon")

router = APIRouter(include_in_schema=False)
page = partial(router.api_route, methods=["GET", "HEAD"])


@page("/puzzles")
async def puzzles(request: Request) -> Response:
    theme = read_word(request.query_params.get("theme")) or ""
    if theme and theme not in get_args(Topic):
        return render(request, "not-found.html", 404)
    return render(request, "puzzles.html", theme=theme)


@page("/offline/puzzles.json")
async def puzzles_for_devices(request: Request) -> Response:
    content = await asyncio.to_thread(set_aside.gzipped)
    headers = {"cache-control": "no-cache", "vary": "accept-encoding"}
    if accepted_encoding(request, "gzip"):
        headers["content-encoding"] = "gzip"
    else:
        content = gzip.decompress(content)
    return Response(content, headers=headers, media_type="application/json")


@page("/learn/{name}")
async def lesson(request: Request, name: str) -> Response:
    if name not in LESSONS:
        return render(request, "not-found.html", 404)
    return render(request, f"lessons/{name}.html")
