"""Cards as people spell them, in English and Hindi. A card's own name is two letters: `QS`."""

import re
import unicodedata
from functools import lru_cache

from begum.rules.typed import fold

_RANK_WORDS = {
    "2": "two deuce दुक्की दुग्गी दुक्का",
    "3": "three तिक्की तिग्गी तिक्का",
    "4": "four चौकी चौका चौक्का",
    "5": "five पंजी पंजा",
    "6": "six छक्का छक्की",
    "7": "seven सत्ता सत्ती",
    "8": "eight अट्ठा अट्ठी अठ्ठा",
    "9": "nine नहला",
    "T": "10 ten दहला",
    "J": "jack knave गुलाम",
    "Q": "queen बेगम रानी",
    "K": "king बादशाह राजा",
    "A": "ace इक्का एक्का",
}
_SUIT_WORDS = {
    "C": "♣ ♧ club clubs चिड़ी छिड़ी चिड़िया",
    "D": "♦ ♢ diamond diamonds ईंट ईट",
    "H": "♥ ♡ ❤ heart hearts पान दिल",
    "S": "♠ ♤ spade spades हुकुम हुकम हुक्म",
}
_RANKS = {
    word: rank for rank, words in _RANK_WORDS.items() for word in fold(f"{rank} {words}").split()
}
_SUITS = {
    word: suit for suit, words in _SUIT_WORDS.items() for word in fold(f"{suit} {words}").split()
}
_RANK_COMES_FIRST = {"of"}
_SUIT_CAME_FIRST = {"का", "की", "के"}
_FILLERS = {"the", "and", "और", "void"}

_WORD = re.compile(r"[^\s,;:./|।·•→>–—-]+")
_SYMBOL = re.compile("([♣♧♦♢♥♡❤♠♤])")
_RUN_OF_RANKS = re.compile(r"(?:10|[2-9tjqka]){2,13}")
_RANK = re.compile(r"10|.")
_LONGEST_WORD = 400  # a whole hand's plays, with no space after any suit's symbol


@lru_cache(maxsize=16)  # a typed line is tried in several ways
def read_cards(text: str) -> tuple[str, ...]:
    """The names of the cards in a text, and in their places the words that are no card.

    A suit may follow its ranks (`2 7 Q ♠`) or head them (`♠ 2 7 Q`), never both at once.
    """
    parts = [part for word in _WORD.findall(text) for part in _parts(word)]
    # Only in a holding that is laid out under all four suits may one of them have no cards.
    is_by_suit = len({_SUITS[word] for word, _ in parts if word in _SUITS}) == len(_SUIT_WORDS)
    is_by_suit = is_by_suit and parts[0][0] in _SUITS
    found: list[str] = []
    waiting: list[tuple[str, str]] = []  # ranks whose suit is still to come
    heading, unused, just_one = "", "", False
    for at, (word, typed) in enumerate(parts):
        following = parts[at + 1][0] if at + 1 < len(parts) else ""
        if word in _RANKS and heading and following not in _RANK_COMES_FIRST:
            found.append(_RANKS[word] + heading)
            heading, unused = "" if just_one else heading, ""
        elif word in _RANKS:
            waiting.append((_RANKS[word], typed))
        elif word in _SUITS and waiting:
            found += [rank + _SUITS[word] for rank, _ in waiting]
            heading, waiting = "", []
        elif word in _SUIT_CAME_FIRST and unused:
            just_one = True
        elif word not in _FILLERS and not (word in _RANK_COMES_FIRST and waiting):
            found += [unused] * bool(unused and not is_by_suit) + [rank for _, rank in waiting]
            heading, unused, just_one, waiting = "", "", False, []
            if word in _SUITS:
                heading, unused = _SUITS[word], typed
            else:
                found.append(_card(word) or typed)
                # "♠2 7 Q" heads its ranks, where "♠Q 7 ♥" does not.
                heads = _SYMBOL.match(word) and _card(word)
                after_next = parts[at + 2][0] if at + 2 < len(parts) else ""
                heading = _SUITS[word[0]] if heads and after_next not in _SUITS else ""
    found += [unused] * bool(unused and not is_by_suit) + [rank for _, rank in waiting]
    return tuple(found)


def _parts(typed: str) -> list[tuple[str, str]]:
    """A word, split if it runs cards together (`♠AKQ`, `2♣K♣`): each part folded and as typed."""
    if len(typed) > _LONGEST_WORD:
        return [("?", typed)]
    word = fold(typed).replace(" ", "")
    if not word.isascii():
        word = "".join(str(unicodedata.digit(letter, letter)) for letter in word)
    if word in _RANKS or word in _SUITS or _card(word):
        return [(word, typed)]
    parts = [
        part
        for piece in _SYMBOL.split(word)
        for part in (_RANK.findall(piece) if _RUN_OF_RANKS.fullmatch(piece) else [piece])
        if part
    ]
    if all(part in _RANKS or part in _SUITS for part in parts):
        return [(part, typed) for part in parts]
    return [(word, typed)]


def _card(word: str) -> str | None:
    """The card that one short word spells, with its suit last or first."""
    for rank, suit in (word[:-1], word[-1:]), (word[1:], word[:1]):
        if len(rank) <= len("10") and rank in _RANKS and suit in _SUITS:
            return _RANKS[rank] + _SUITS[suit]
    return None
