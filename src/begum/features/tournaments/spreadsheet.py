"""The standings as a CSV file that a spreadsheet opens rightly."""

import csv
import io
import re
from urllib.parse import quote

import regex

from begum.features.tournaments.state import State
from begum.features.tournaments.views import rounded
from begum.web.languages import Language

# Where a formula could begin: at the start, or after a semicolon, at which some locales split.
_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])')
_NOT_FOR_A_FILE_NAME = regex.compile(r"[^\p{L}\p{M}\p{N}]+")
_LONGEST_FILE_NAME = 60  # code points, which with Devanagari is within 255 bytes


def standings_csv(state: State, language: Language) -> bytes:
    t, text = language.t, io.StringIO()
    rounds = [t("round {n}", n=number) for number in range(1, len(state.rounds) + 1)]
    writer = csv.writer(text)
    writer.writerow([t("place"), t("name"), t("score"), *rounds, "id"])
    for row in state.standings:
        name = _FORMULA.sub("'", row.entry.name or "")
        scores = map(rounded, (row.score, *row.rounds))
        writer.writerow([row.place, name, *scores, row.entry.person])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles Hindi


def content_disposition(state: State) -> str:
    name = (state.tournament.name or "")[:_LONGEST_FILE_NAME]
    name = _NOT_FOR_A_FILE_NAME.sub("-", name).strip("-")
    plain = f"standings-{state.tournament.id}"
    return f"attachment; filename=\"{plain}.csv\"; filename*=UTF-8''{quote(name or plain)}.csv"
