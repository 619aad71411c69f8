"""The hand that `/records` shows as its example."""

from dataclasses import replace

from begum.formats.text.writing import Language, write_hand
from begum.rules import Record
from begum.web import languages

_HAND = Record.parse(
    {
        "number": 1,
        "deal": [
            "2C 5C 8C JC 2D 3D KD 3H AH 3S 5S 7S QS",
            "9C TC QC 4D 5D 6D QD AD 2H 9H KH 4S JS",
            "4C 6C AC TD JD 5H 6H TH JH 2S 6S KS AS",
            "3C 7C KC 7D 8D 9D 4H 7H 8H QH 8S 9S TS",
        ],
        "passed": ["8C KD 7S", "TC KH JS", "AC JD TH", "9D QH 8S"],
        "plays": (
            "2C 8C 6C 7C 4D TD 8D 9D 2S 9S 8S 7S 3C 5C 9C 4C 4S 6S TS 5S 7D 3D 6D KH "
            "4H 3H 2H JH 5H 7H QH 9H 2D 5D JS JD 8H AH QD 6H 3S QC KS TH TC KC JC KD AC QS AD AS"
        ),
        "seat": 0,
    }
)


def example_hand(page: languages.Language) -> str:
    t = page.t
    names = (t("Asha"), t("Ravi"), t("Mira"), t("Dev"))
    return write_hand(replace(_HAND, names=names), Language.of(page.code))
