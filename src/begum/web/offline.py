"""The service worker, with the list of what it keeps so that the site opens with no connection."""

import base64
import gzip
import hashlib
import json
import re
from functools import cache

from fastapi import APIRouter, Request, Response

from begum.web import assets
from begum.web.languages import languages
from begum.web.rendering import render
from begum.web.security import file_headers

_LESSONS = ("", "/moon", "/passing", "/queen", "/stop-the-moon")
# Where the worker fetches each page, by the path that it answers. None may depend on who asks.
PAGES = {
    **{path: path for path in ("/", "/new", "/puzzles", "/offline")},
    **{f"/learn{name}": f"/learn{name}" for name in _LESSONS},
    "/rules": "/offline/rules",
    "/d/": "/d/0000000000000000",
}
DATA = ("/offline/puzzles.json",)
_BUNDLES = {"front", "lesson", "maker", "offline", "puzzles", "rules", "table"}
_NOTICE_ART = ("art/deck.svg", "art/logo.svg")

router = APIRouter(include_in_schema=False)


# At the root, because a worker serves only the pages below its own address.
@router.get("/service-worker.js")
async def service_worker(request: Request) -> Response:
    # A browser asks after every page, to learn of a new build.
    edition = request.app.state.site.edition
    tag = f'W/"{assets.build_id()}{edition}"'
    headers = file_headers("text/javascript")
    headers = headers | {"cache-control": "no-cache", "etag": tag, "vary": "accept-encoding"}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    site = _site() | {"edition": edition}
    script = f"self.site = {json.dumps(site)};".encode() + assets.files()["service-worker.js"]
    if assets.accepted_encoding(request, "gzip"):
        script, headers["content-encoding"] = gzip.compress(script, 6), "gzip"
    return Response(script, media_type="text/javascript", headers=headers)


@router.api_route("/offline", methods=["GET", "HEAD"])
async def notice(request: Request) -> Response:
    return render(request, "offline.html")


@cache
def _site() -> dict[str, object]:
    """The `Site` of kept-builds.js."""
    unwanted = {*assets.bundles() - _BUNDLES, "service-worker"}
    files = {
        name: f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
        for name, content in assets.files().items()
        if not name.endswith(".png") and _owner(name) not in unwanted
    }
    return {
        "build": assets.build_id(),
        "languages": [language.code for language in languages().values()],
        "files": files,
        "pages": PAGES,
        "data": DATA,
        "noticeFiles": [
            name for name in files if name in _NOTICE_ART or _owner(name) in ("head", "offline")
        ],
    }


def _owner(name: str) -> str:
    """A bundle's files are NAME.js, NAME.css and those in the folder NAME."""
    return re.split(r"[./]", name)[0]
