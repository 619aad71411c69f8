"""Cleans what people type for others to read."""

import unicodedata

import regex

from begum.table import Refusal

LONGEST_NAME = 24  # letters as a reader counts them
_MOST_CODE_POINTS_A_LETTER = 12  # enough for a family emoji, not for a tower of accents

# Joiners shape Devanagari and emoji, and tag characters spell flags, so those stay.
_UNWANTED = regex.compile(
    r"[[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u3164\uffa0\u2800]--[\s\u200c\u200d\U000e0020-\U000e007f]]",
    regex.V1,
)
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}\p{Cn}]")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_LETTER = regex.compile(r"\X")


def clean_text(typed: str, longest: int, code: str) -> str:
    """One line with no control or direction-changing characters; empty if nothing would show."""
    too_long = Refusal(code, f"This is too long: the limit is {longest} letters.")
    if len(typed) > 2 * longest * _MOST_CODE_POINTS_A_LETTER:
        raise too_long
    text = unicodedata.normalize("NFC", " ".join(_UNWANTED.sub("", typed).split()))
    letters = _LETTER.findall(text)
    if len(letters) > longest or any(len(one) > _MOST_CODE_POINTS_A_LETTER for one in letters):
        raise too_long
    return text if _VISIBLE.search(text) else ""


def clean_name(typed: str | None) -> str | None:
    return clean_text(typed or "", LONGEST_NAME, "bad_name") or None


def account_name(typed: str | None) -> str:
    name = clean_name(typed)
    if name is None:
        raise Refusal("bad_name", f"An account needs a name of 1 to {LONGEST_NAME} letters.")
    return name


def name_key(name: str) -> str:
    """The same for names that differ only in case, in Unicode form, or in what cannot be seen."""
    plain = unicodedata.normalize("NFKD", _INVISIBLE.sub("", name))
    folded = unicodedata.normalize("NFKD", plain.casefold()).casefold()
    return unicodedata.normalize("NFKC", " ".join(folded.split()))
