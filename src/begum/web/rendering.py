"""Turns a template into a page, in the reader's language."""

import gzip
from functools import cache, partial
from pathlib import Path

from fastapi import Request, Response
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from begum.rules import Card
from begum.web import assets, rule_wording, search_engines
from begum.web.addresses import link_base
from begum.web.languages import Language, choose, languages
from begum.web.security import page_headers
from begum.web.site import Site

LANGUAGE_COOKIE = "language"
LANGUAGE_COOKIE_SECONDS = 365 * 24 * 60 * 60
_RANKS = "two three four five six seven eight nine ten jack queen king ace"


def language_of(request: Request) -> Language:
    """The link's language, else the one chosen before, else the browser's."""
    return choose(
        languages(),
        request.query_params.get("lang"),
        request.cookies.get(LANGUAGE_COOKIE),
        accepted=request.headers.get("accept-language", ""),
    )


def render(request: Request, template: str, status: int = 200, **context: object) -> Response:
    language = language_of(request)
    site: Site = request.app.state.site
    origin, path = link_base(request), request.url.path
    is_listed = status == 200 and search_engines.is_listed(request)
    page = _templates().get_template(template)
    html = page.render(
        {
            "language": language,
            "t": language.t,
            "tn": language.tn,
            "card_name": partial(_card_name, language),
            "in_language": lambda code: f"?{request.url.include_query_params(lang=code).query}",
            "site": site,
            "site_name": site.name_in(language),
            "origin": origin,
            "path": path,
            "canonical": search_engines.canonical(request, language) if is_listed else None,
            "alternates": search_engines.addresses(origin, path) if is_listed else {},
            "preview": None,
            **context,
        }
    ).encode()
    headers = page_headers(request.headers.get("host", "")) | {
        "cache-control": "private, no-cache",
        "content-language": language.code,
        "vary": "accept-encoding, accept-language, cookie",
    }
    if not is_listed:
        headers["x-robots-tag"] = "noindex"
    if assets.accepted_encoding(request, "gzip"):
        html, headers["content-encoding"] = gzip.compress(html, 6), "gzip"
    response = Response(html, status, headers, "text/html")
    if request.query_params.get("lang") == language.code:
        response.set_cookie(LANGUAGE_COOKIE, language.code, max_age=LANGUAGE_COOKIE_SECONDS)
    return response


@cache
def _templates() -> Environment:
    web = Path(__file__).parent
    folders = [web / "templates", *sorted(web.parent.glob("features/*/templates"))]
    environment = Environment(
        loader=FileSystemLoader(folders),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        asset=assets.url,
        level_names=rule_wording.level_names,
        late_files=assets.late_files,
        page_files=assets.page_files,
        build=assets.build_id(),
        languages=languages().values(),
    )
    return environment


def _card_name(language: Language, name: str) -> str:
    """One of the 52 whole names that card-names.js marks for translation."""
    card = Card.parse(name)
    return language.t(f"{_RANKS.split()[card.rank - 2]} of {card.suit.name.lower()}")
