"""The page of a day's deals. Its script asks for all that depends on the reader or the clock."""

import datetime
from functools import partial

from fastapi import APIRouter, Request, Response

from begum.web.rendering import language_of, render

router = APIRouter(include_in_schema=False)
page = partial(router.api_route, methods=["GET", "HEAD"])


@page("/daily")
async def today(request: Request) -> Response:
    return _render(request, "")


@page("/daily/{date}")
async def day(request: Request, date: str) -> Response:
    try:
        return _render(request, datetime.date.fromisoformat(date).isoformat())
    except ValueError:
        return render(request, "not-found.html", 404)


def _render(request: Request, date: str) -> Response:
    t = language_of(request).t
    preview = {
        "title": t("The daily deals"),
        "text": t("Four hands of Hearts, the same for everyone. One try, and no sign-up."),
    }
    return render(request, "daily.html", date=date, preview=preview)
