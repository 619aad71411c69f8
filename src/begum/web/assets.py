"""Static files, served from memory under a hash of the whole build so that they cache for ever."""

import gzip
import hashlib
import json
import posixpath
import re
import threading
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import brotli
from fastapi import APIRouter, HTTPException, Request, Response
from starlette.concurrency import run_in_threadpool

from begum.coach.wording import SENTENCES
from begum.rules import STANDARD
from begum.table.turns import TIMERS
from begum.web import rule_wording
from begum.web.languages import Language, languages
from begum.web.security import file_headers

STATIC = Path(__file__).parent / "static"
BUILT = Path(__file__).parent / "built"  # from client/, by scripts/build
_PACKAGE = Path(__file__).parents[1]
_WEIGHTS = _PACKAGE / "bots/neural/weights/policy.npz"  # for the bots that play on a device
# Not from `mimetypes`, which on Windows believes the registry.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".npz": "application/octet-stream",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_FOR_EVER = "public, max-age=31536000, immutable"

router = APIRouter(include_in_schema=False)
_compressed: dict[tuple[str, str], bytes] = {}
_compressing: dict[str, threading.Lock] = {}


class PageFiles(NamedTuple):
    """The addresses that a page starts with."""

    head: str  # runs before the first paint: the theme, and the texts in the page's language
    texts: str | None  # more of them, which the front page and the table do without
    styles: str
    script: str


@cache
def files() -> Mapping[str, bytes]:
    found = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for folder in (STATIC, BUILT)
        for path in sorted(folder.rglob("*"))
        if path.suffix in _TYPES
    }
    found[_WEIGHTS.name] = _WEIGHTS.read_bytes()
    appearance = found.pop("appearance.js")
    for language in languages().values():
        shared, own = _share_out(language)
        found[f"head/{language.code}.js"] = appearance + _catalogue(language, shared).encode()
        for bundle, texts in own.items():
            messages = json.dumps(_messages(language, texts), ensure_ascii=False)
            script = f"Object.assign(begumCatalogue.messages, {messages});\n"
            found[_texts_file(bundle, language)] = script.encode()
    return found


@cache
def build_id() -> str:
    digest = hashlib.sha256()
    for name, content in files().items():
        digest.update(name.encode() + content)
    # A device keeps pages too, until the build changes.
    for pattern in ("web/templates/*", "features/*/templates/**/*.html", "web/locales/**/*.po"):
        for path in sorted(_PACKAGE.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


def url(name: str) -> str:
    return f"/static/{build_id()}/{name}"


def page_files(bundle: str, language: Language) -> PageFiles:
    built = _pages()[bundle]
    texts = _texts_file(bundle, language)
    return PageFiles(
        head=url(f"head/{language.code}.js"),
        texts=url(texts) if texts in files() else None,
        styles=url(built["styles"]),
        script=url(built["script"]),
    )


def bundles() -> set[str]:
    return set(_pages())


def late_files(bundle: str, module: str) -> list[str]:
    """The addresses of a module that the page loads with `import()`, and of what it needs."""
    return [url(name) for name in _pages()[bundle]["late"][module]]


@cache
def _pages() -> dict[str, Any]:
    return dict(json.loads((BUILT / "pages.json").read_bytes()))


def accepted_encoding(request: Request, *best_first: str) -> str | None:
    header = request.headers.get("accept-encoding", "").replace(" ", "")
    offers = [offer for offer in header.split(",") if not re.search(r";q=0\.?0*$", offer)]
    names = {offer.partition(";")[0] for offer in offers}
    return next((name for name in best_first if name in names), None)


def _compress(name: str, encoding: str) -> None:
    with _compressing.setdefault(name, threading.Lock()):  # a crowd may ask at the same moment
        if (name, encoding) not in _compressed:
            compress = brotli.compress if encoding == "br" else gzip.compress
            _compressed[name, encoding] = compress(files()[name])


async def respond(request: Request, name: str, cache_control: str) -> Response:
    if name not in files():
        raise HTTPException(404)
    content, media_type = files()[name], _TYPES[posixpath.splitext(name)[1]]
    headers = {
        **file_headers(media_type),
        "cache-control": cache_control,
        "vary": "accept-encoding",
    }
    if media_type != "image/png" and (encoding := accepted_encoding(request, "br", "gzip")):
        # Compressed once, when first asked for: starting the server stays quick.
        if (name, encoding) not in _compressed:
            await run_in_threadpool(_compress, name, encoding)
        content, headers["content-encoding"] = _compressed[name, encoding], encoding
    return Response(content, media_type=media_type, headers=headers)


@router.api_route("/static/{build}/{name:path}", methods=["GET", "HEAD"])
async def static_file(request: Request, build: str, name: str) -> Response:
    # A page from before an upgrade may still ask. It gets today's file, but must not keep it.
    return await respond(request, name, _FOR_EVER if build == build_id() else "no-store")


def _texts_file(bundle: str, language: Language) -> str:
    return f"{bundle}/texts-{language.code}.js"


def _share_out(language: Language) -> tuple[list[str], dict[str, list[str]]]:
    """The texts that every page is sent, and those that only some bundles are."""
    sources = {bundle: set(built["own"]) for bundle, built in _pages().items()}
    later = set().union(*sources.values())
    apart = {text: scripts for text, scripts in language.in_scripts.items() if scripts <= later}
    own = {
        bundle: texts
        for bundle in sources
        if (texts := [text for text, scripts in apart.items() if scripts & sources[bundle]])
    }
    return [text for text in language.in_scripts if text not in apart], own


def _messages(language: Language, texts: list[str]) -> dict[str, str | tuple[str, ...]]:
    messages = {text: language.messages[text] for text in texts}
    return {text: forms if len(forms) > 1 else forms[0] for text, forms in messages.items()}


def _catalogue(language: Language, texts: list[str]) -> str:
    """The script that gives `i18n.js` a language."""
    differences = {
        key: {
            value: sentence
            for value, sentence in wording.sentences.items()
            if value != getattr(STANDARD, key)
        }
        for key, wording in rule_wording.house_rules(language).items()
    }
    catalogue = {
        "messages": _messages(language, texts),
        "languages": [{"code": each.code, "name": each.name} for each in languages().values()],
        "levels": rule_wording.level_names(language),
        "timers": TIMERS,
        "houseRules": differences,
        "reasons": {
            code: language.messages.get(forms[0], forms) for code, forms in SENTENCES.items()
        },
        "presets": [
            {"key": key, "name": preset.name, "rules": preset.rules.to_json()}
            for key, preset in rule_wording.presets(language).items()
        ],
    }
    return (
        f"globalThis.begumCatalogue = {json.dumps(catalogue, ensure_ascii=False)};\n"
        f"begumCatalogue.plural = (n) => Number({language.plural_rule});\n"
    )
