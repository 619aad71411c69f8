"""The pages for replay and review, and for bringing records in."""

from functools import partial

from fastapi import APIRouter, Request, Response

from begum.features.replays.example import example_hand
from begum.features.replays.uploads import LARGEST_UPLOAD, MOST_HANDS
from begum.table import Refusal
from begum.table.codes import read_table_id
from begum.web.rendering import language_of, render

router = APIRouter(include_in_schema=False)
page = partial(router.api_route, methods=["GET", "HEAD"])


@page("/t/{table_id}/review")
async def table_review(request: Request, table_id: str) -> Response:
    try:
        return render(request, "study.html", table_id=read_table_id(table_id))
    except Refusal:
        return render(request, "no-table.html", 404)


@page("/r/{replay_id}")
async def replay(request: Request, replay_id: str) -> Response:
    t = language_of(request).t
    preview = {
        "title": t("A hand of Hearts"),
        "text": t("Replay it card by card, and see whether you can do better."),
    }
    return render(request, "study.html", replay_id=replay_id, preview=preview)


@page("/records")
async def records(request: Request) -> Response:
    example = example_hand(language_of(request))
    return render(
        request, "records.html", most_bytes=LARGEST_UPLOAD, most_hands=MOST_HANDS, example=example
    )
