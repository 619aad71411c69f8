"""The privacy page."""

from typing import Annotated

from fastapi import APIRouter, Request, Response

from begum.features.privacy import holdings
from begum.features.privacy.service import Privacy
from begum.play.callers import service
from begum.web.rendering import language_of, render

router = APIRouter(include_in_schema=False)


@router.api_route("/privacy", methods=["GET", "HEAD"])
async def privacy_page(request: Request, privacy: Annotated[Privacy, service(Privacy)]) -> Response:
    language = language_of(request)
    return render(
        request,
        "privacy.html",
        stored=holdings.stored(language, request.app.state.site),
        cookies=holdings.cookies(language),
        longest_count=holdings.duration(language, privacy.longest_count),
        logs_games=privacy.logs_games,
    )
