"""What a phone needs to install Begum, and to show a page of ours when it has no connection."""

import json

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from begum.web import assets
from begum.web.rendering import language_of, render
from begum.web.security import file_headers

_INDIGO = "#14173b"
_OFFLINE_ART = ("art/deck.svg", "art/logo.svg")
_ICONS = (
    ("icon-192", 192, "any"),
    ("icon-512", 512, "any"),
    ("icon-maskable-512", 512, "maskable"),
)

router = APIRouter(include_in_schema=False)


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    language = language_of(request)
    t = language.t
    icons = [
        {
            "src": assets.url(f"art/{name}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in _ICONS
    ]
    described = {
        "id": "/",
        "start_url": "/",
        "name": t("Begum"),
        "description": t("Play Hearts with friends or bots. Free, with no sign-up and no ads."),
        "lang": language.code,
        "dir": language.direction,
        "display": "standalone",
        "background_color": _INDIGO,
        "theme_color": _INDIGO,
        "categories": ["games"],
        "icons": icons,
    }
    return JSONResponse(described, media_type="application/manifest+json")


@router.get("/service-worker.js")
async def service_worker(request: Request) -> Response:
    # From the root, because a worker serves only the pages below its own address.
    kept = [*assets.page_files("offline", language_of(request)), *map(assets.url, _OFFLINE_ART)]
    script = f"self.offlineFiles = {json.dumps(kept)};".encode()
    script += assets.files()["service-worker.js"]
    headers = file_headers("text/javascript") | {"cache-control": "no-cache"}
    return Response(script, media_type="text/javascript", headers=headers)


@router.api_route("/offline", methods=["GET", "HEAD"])
async def offline(request: Request) -> Response:
    return render(request, "offline.html")


@router.get("/favicon.ico")
async def favicon(request: Request) -> Response:
    return await assets.respond(request, "art/icon-192.png", "public, max-age=86400")
