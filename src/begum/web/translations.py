"""Keeps the `.po` files in step with the source. `scripts/translations` runs this.

Python, templates and JavaScript all mark text alike, by calling `t` or `tn` on string literals.
"""

import ast
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import write_po

from begum.web.assets import BUILT
from begum.web.languages import (
    LOCALES,
    PLACEHOLDER,
    as_forms,
    po_files,
    read_catalog,
    scripts_among,
)

PACKAGE = Path(__file__).parents[1]
CLIENT = PACKAGE.parents[1] / "client"
_STRING = r"""("(?:[^"\\\n]|\\.)+"|'(?:[^'\\\n]|\\.)+')"""
_CALL = re.compile(rf"\bt\(\s*{_STRING}|\btn\(\s*{_STRING},\s*{_STRING}")
_HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n'


def marked_texts(folders: Iterable[Path] = (CLIENT, PACKAGE)) -> Catalog:
    found = Catalog()
    for place, path in _sources(folders):
        for call in _CALL.finditer(path.read_text(encoding="utf-8")):
            forms = tuple(ast.literal_eval(literal) for literal in call.groups() if literal)
            found.add(forms if len(forms) > 1 else forms[0], locations=[(place, 0)])
    return found


def _sources(folders: Iterable[Path]) -> Iterator[tuple[str, Path]]:
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            if path.suffix in {".py", ".html", ".js"} and BUILT not in path.parents:
                yield path.relative_to(folder.parent).as_posix(), path


def write(path: Path, catalog: Catalog) -> None:
    """Saves with a header that has no dates, so that only a change of words changes the file."""
    with path.open("wb") as file:
        file.write(f"{catalog.header_comment}\n{_HEADER}".encode())
        file.write(f'"Language: {catalog.locale}\\n"\n'.encode())
        file.write(f'"Plural-Forms: {catalog.plural_forms}\\n"\n\n'.encode())
        write_po(file, catalog, width=0, omit_header=True, include_lineno=False)


def updated(catalog: Catalog, texts: Catalog) -> Catalog:
    """`catalog` with exactly the given texts, keeping the translations that it has."""
    catalog.update(texts, no_fuzzy_matching=True, update_creation_date=False)
    catalog.obsolete.clear()
    return catalog


def faults(catalog: Catalog, texts: Catalog) -> Iterator[str]:
    """What is missing from a translation, or would show wrongly."""
    for text in filter(lambda text: text.id, texts):
        english, message = as_forms(text.id), catalog.get(text.id)
        forms = as_forms(message.string if message else None)
        needed = catalog.num_plurals if text.pluralizable else 1
        if message is None or message.fuzzy or not all(forms) or len(forms) != needed:
            yield f"not translated: {english[0]}"
            continue
        if scripts_among(text.locations) - scripts_among(message.locations):
            yield f"not sent to browsers until scripts/translations is run: {english[0]}"
        wanted = set(PLACEHOLDER.findall(english[-1]))
        # A plural form may spell its count out: "one point".
        optional = {"n"} if text.pluralizable else set()
        if any(set(PLACEHOLDER.findall(form)) | optional != wanted | optional for form in forms):
            yield f"placeholders differ: {english[0]}"


def start(code: str, folder: Path = LOCALES) -> None:
    """Makes an empty `.po` file for a language, unless it has one."""
    locale = Locale.parse(code.replace("-", "_"))
    path = folder / str(locale) / "LC_MESSAGES" / "messages.po"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        write(path, Catalog(locale, header_comment=f"# Begum in {locale.english_name}."))


def main(new_codes: list[str]) -> None:
    for code in new_codes:
        try:
            start(code)
        except (ValueError, UnknownLocaleError):
            sys.exit(f"{code!r} is not a language code, such as mr or pt-BR.")
    texts = marked_texts()
    for path in po_files():
        write(path, updated(read_catalog(path), texts))
        to_do = list(faults(read_catalog(path), texts))
        print(f"{path}: {len(texts)} texts, {len(to_do)} to do", *to_do, sep="\n  ")


if __name__ == "__main__":
    main(sys.argv[1:])
