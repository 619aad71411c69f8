"""What a phone needs to install Begum."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from begum.web import assets
from begum.web.rendering import language_of

_INDIGO = "#14173b"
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
        "name": request.app.state.site.name_in(language),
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


@router.get("/favicon.ico")
async def favicon(request: Request) -> Response:
    return await assets.respond(request, "art/icon-192.png", "public, max-age=86400")
