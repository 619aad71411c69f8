"""What search engines may list. Every page that is not named here is sent with `noindex`."""

from xml.etree.ElementTree import Element, SubElement, tostring

from fastapi import APIRouter, Request, Response

from begum.web.addresses import link_base
from begum.web.languages import Language, languages
from begum.web.security import SECURITY_HEADERS

LISTED = (
    "/",
    "/rules",
    "/learn",
    "/learn/passing",
    "/learn/queen",
    "/learn/stop-the-moon",
    "/learn/moon",
    "/puzzles",
    "/daily",
    "/lobby",
    "/tournaments",
    "/new",
    "/records",
    "/privacy",
)
# Without --public-url both files repeat the request's Host, so no shared cache may keep them.
_HEADERS = SECURITY_HEADERS | {"cache-control": "private, no-cache"}

router = APIRouter(include_in_schema=False)


def is_listed(request: Request) -> bool:
    return request.scope["path"] in LISTED and "table" not in request.query_params


def addresses(base: str, path: str) -> dict[str, str]:
    """A page's address for each `hreflang`. The bare one answers in the reader's own language."""
    fixed = {each.code: f"{base}{path}?lang={each.code}" for each in languages().values()}
    return fixed | {"x-default": base + path}


def canonical(request: Request, language: Language) -> str:
    own = addresses(link_base(request), request.scope["path"])
    return own[language.code if "lang" in request.query_params else "x-default"]


@router.api_route("/robots.txt", methods=["GET", "HEAD"])
async def robots(request: Request) -> Response:
    # Tables are not barred here: a crawler must fetch a page to see its `noindex`, and some chat
    # apps obey this file.
    text = f"User-agent: *\nDisallow: /api/\n\nSitemap: {link_base(request)}/sitemap.xml\n"
    return Response(text, media_type="text/plain", headers=_HEADERS)


@router.api_route("/sitemap.xml", methods=["GET", "HEAD"])
async def sitemap(request: Request) -> Response:
    base = link_base(request)
    root = Element("urlset", xmlns="http://www.sitemaps.org/schemas/sitemap/0.9")
    for path in LISTED:
        for address in addresses(base, path).values():
            SubElement(SubElement(root, "url"), "loc").text = address
    content = tostring(root, "utf-8", xml_declaration=True)
    return Response(content, media_type="application/xml", headers=_HEADERS)
