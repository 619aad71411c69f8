"""Static files, served from memory under a hash of the whole build so that they cache for ever."""

import gzip
import hashlib
import json
import posixpath
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import brotli
from fastapi import APIRouter, HTTPException, Request, Response
from starlette.concurrency import run_in_threadpool

from begum.rules import STANDARD
from begum.web import rule_wording
from begum.web.languages import Language, languages
from begum.web.security import file_headers

STATIC = Path(__file__).parent / "static"
# Not from `mimetypes`, which on Windows believes the registry.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_IMPORT = re.compile(r'^(?:import\s*|(?:import|export)\s[\w\s{},*$]+from\s*)"(\.[^"]+)"', re.M)
_FOR_EVER = "public, max-age=31536000, immutable"

router = APIRouter(include_in_schema=False)
_packed: dict[tuple[str, str], bytes] = {}


@cache
def files() -> Mapping[str, bytes]:
    found = {
        path.relative_to(STATIC).as_posix(): path.read_bytes()
        for path in sorted(STATIC.rglob("*"))
        if path.suffix in _TYPES
    }
    for language in languages().values():
        found[f"words/{language.code}.js"] = _catalogue(language).encode()
    return found


@cache
def build_id() -> str:
    digest = hashlib.sha256()
    for name, content in files().items():
        digest.update(name.encode() + content)
    return digest.hexdigest()[:10]


def url(name: str) -> str:
    return f"/static/{build_id()}/{name}"


@cache
def imports(entry: str) -> tuple[str, ...]:
    """Every module that `entry` needs in order to start, so that a page can ask for all at once."""
    found = [entry]
    for module in found:
        for target in _IMPORT.findall(files()[module].decode()):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if name not in found:
                found.append(name)
    return tuple(found[1:])


def accepted_encoding(request: Request, *best_first: str) -> str | None:
    header = request.headers.get("accept-encoding", "").replace(" ", "")
    offers = [offer for offer in header.split(",") if not re.search(r";q=0\.?0*$", offer)]
    names = {offer.partition(";")[0] for offer in offers}
    return next((name for name in best_first if name in names), None)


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
        # Packed once, when first asked for: starting the server stays quick.
        if (name, encoding) not in _packed:
            pack = brotli.compress if encoding == "br" else gzip.compress
            _packed[name, encoding] = await run_in_threadpool(pack, content)
        content, headers["content-encoding"] = _packed[name, encoding], encoding
    return Response(content, media_type=media_type, headers=headers)


@router.api_route("/static/{build}/{name:path}", methods=["GET", "HEAD"])
async def static_file(request: Request, build: str, name: str) -> Response:
    # A page from before an upgrade may still ask. It gets today's file, but must not keep it.
    return await respond(request, name, _FOR_EVER if build == build_id() else "no-store")


def _catalogue(language: Language) -> str:
    """The script that gives `words.js` a language."""
    messages = {
        text: forms if len(forms) > 1 else forms[0]
        for text, forms in language.messages.items()
        if text in language.in_scripts
    }
    differences = {
        key: {
            value: sentence
            for value, sentence in wording.sentences.items()
            if value != getattr(STANDARD, key)
        }
        for key, wording in rule_wording.house_rules(language).items()
    }
    catalogue = {
        "messages": messages,
        "languages": [{"code": each.code, "name": each.name} for each in languages().values()],
        "houseRules": differences,
        "presets": [
            {"name": preset.name, "rules": preset.rules.to_json()}
            for preset in rule_wording.presets(language).values()
        ],
    }
    return (
        f"globalThis.begumCatalogue = {json.dumps(catalogue, ensure_ascii=False)};\n"
        f"begumCatalogue.plural = (n) => Number({language.plural_rule});\n"
    )
