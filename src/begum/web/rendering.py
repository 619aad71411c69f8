"""Turns a template into a page, in the reader's language."""

import gzip
from functools import cache, partial
from pathlib import Path

from fastapi import Request, Response
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from begum.rules import Card
from begum.web import assets
from begum.web.addresses import public_base
from begum.web.languages import Language, choose, languages
from begum.web.security import page_headers

_COOKIE = "language"
_A_YEAR = 365 * 24 * 60 * 60
_RANKS = "two three four five six seven eight nine ten jack queen king ace"


def language_of(request: Request) -> Language:
    """The link's language, else the one chosen before, else the browser's."""
    return choose(
        languages(),
        request.query_params.get("lang"),
        request.cookies.get(_COOKIE),
        accepted=request.headers.get("accept-language", ""),
    )


def render(request: Request, template: str, status: int = 200, **context: object) -> Response:
    language = language_of(request)
    page = _templates().get_template(template)
    html = page.render(
        {
            "language": language,
            "t": language.t,
            "tn": language.tn,
            "card_name": partial(_card_name, language),
            "in_language": lambda code: f"?{request.url.include_query_params(lang=code).query}",
            "origin": (public_base(request) or str(request.base_url)).rstrip("/"),
            "path": request.url.path,
            "preview": None,
            **context,
        }
    ).encode()
    headers = page_headers(request.headers.get("host", "")) | {
        "cache-control": "private, no-cache",
        "content-language": language.code,
        "vary": "accept-encoding, accept-language, cookie",
    }
    if assets.accepted_encoding(request, "gzip"):
        html, headers["content-encoding"] = gzip.compress(html, 6), "gzip"
    response = Response(html, status, headers, "text/html")
    if request.query_params.get("lang") == language.code:
        response.set_cookie(_COOKIE, language.code, max_age=_A_YEAR)
    return response


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        asset=assets.url,
        script=_script,
        preload=_preload,
        build=assets.build_id(),
        languages=languages().values(),
    )
    return environment


@cache
def _script(entry: str) -> Markup:
    tag = Markup('<script type="module" src="{}"></script>').format(assets.url(entry))
    return _preload(entry) + tag


@cache
def _preload(entry: str) -> Markup:
    """Asks for a module and all that it imports at once, so that a slow link has no waterfall."""
    tag = Markup('<link rel="modulepreload" href="{}">\n')
    return Markup().join(tag.format(assets.url(name)) for name in (entry, *assets.imports(entry)))


def _card_name(language: Language, name: str) -> str:
    """One of the 52 whole names that card-names.js marks for translation."""
    card = Card.parse(name)
    return language.t(f"{_RANKS.split()[card.rank - 2]} of {card.suit.name.lower()}")
