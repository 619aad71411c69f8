"""The languages of the pages: English, and one more for each `.po` file under `locales/`."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from gettext import c2py
from io import StringIO
from pathlib import Path

from babel import Locale
from babel.core import get_global, parse_locale
from babel.messages import Catalog
from babel.messages.pofile import read_po

from begum.formats.encoding import decode

LOCALES = Path(__file__).parent / "locales"
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_SUIT = re.compile("[♣♦♥♠]")
_WISH = re.compile(r"\s*([a-z0-9-]+)\s*(?:;\s*q=([01](?:\.\d*)?))?\s*")


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    direction: str
    plural_rule: str  # a C expression in n, which JavaScript reads the same way
    messages: Mapping[str, tuple[str, ...]]  # the forms of each English text
    in_scripts: Mapping[str, frozenset[str]]  # the client's files that use each text

    @property
    def script(self) -> str:
        """Its writing system, such as Latn or Deva."""
        likely = get_global("likely_subtags").get(self.code.partition("-")[0], "en_Latn")
        return parse_locale(self.code, sep="-")[2] or parse_locale(likely)[2] or "Latn"

    def t(self, text: str, /, **values: object) -> str:
        return _fill(self.messages.get(text, (text,))[0], values)

    def tn(self, one: str, many: str, n: int, /, **values: object) -> str:
        forms = self.messages.get(one)
        english = one if abs(n) == 1 else many
        text = forms[_plural(self.plural_rule)(abs(n))] if forms else english
        return _fill(text, {"n": n, **values})


ENGLISH = Language("en", "English", "ltr", "(n != 1)", {}, {})


@cache
def languages(folder: Path = LOCALES) -> Mapping[str, Language]:
    found = [ENGLISH, *map(_read, po_files(folder))]
    return {language.code.lower(): language for language in found}


def po_files(folder: Path = LOCALES) -> list[Path]:
    return sorted(folder.glob("*/LC_MESSAGES/messages.po"))


def choose(offered: Mapping[str, Language], *chosen: str | None, accepted: str = "") -> Language:
    """The first of `chosen` that we have, or else the best for an Accept-Language header."""
    wishes = filter(None, map(_WISH.fullmatch, accepted.lower().split(",")))
    weights = {wish[1]: float(wish[2] or 1) for wish in wishes}
    ranked = sorted((tag for tag in weights if weights[tag]), key=lambda tag: -weights[tag])
    for tag in filter(None, (*chosen, *ranked)):
        for code in (tag.lower(), tag.lower().partition("-")[0]):
            if code in offered:
                return offered[code]
    return ENGLISH


def read_catalog(path: Path) -> Catalog:
    """A `.po` file, in whichever encoding and line ending an editor saved it."""
    text = StringIO(decode(path.read_bytes()), newline=None)
    return read_po(text, locale=path.parents[1].name)


def _read(path: Path) -> Language:
    locale, catalog = Locale.parse(path.parents[1].name), read_catalog(path)
    messages, in_scripts = {}, {}
    for message in catalog:
        text, forms = as_forms(message.id)[0], as_forms(message.string)
        if text and all(forms) and not message.fuzzy:
            messages[text] = forms
            if scripts := scripts_among(message.locations):
                in_scripts[text] = scripts
    name = locale.display_name or str(locale)
    return Language(
        code=str(locale).replace("_", "-"),
        name=name[0].upper() + name[1:],
        direction=locale.text_direction,
        plural_rule=catalog.plural_expr,
        messages=messages,
        in_scripts=in_scripts,
    )


def scripts_among(locations: Iterable[tuple[str, int | None]]) -> frozenset[str]:
    """The client's files among the places where a text is used, by their paths in `client/`."""
    return frozenset(path.removeprefix("client/") for path, _ in locations if path.endswith(".js"))


def as_forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


@cache
def _plural(rule: str) -> Callable[[int], int]:
    return c2py(rule)


def _fill(text: str, values: Mapping[str, object]) -> str:
    # Without U+FE0E a phone draws ♠ as an emoji: black, and lost on a dark page.
    text = _SUIT.sub("\\g<0>\N{VARIATION SELECTOR-15}", text)
    return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), text)
