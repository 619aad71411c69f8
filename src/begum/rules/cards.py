"""Cards, and the notation in which they are written."""

from collections.abc import Iterable
from enum import IntEnum

from begum.rules.card_words import read_cards
from begum.rules.errors import RuleError, quote

_RANKS = "23456789TJQKA"
_SUITS = "CDHS"


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def cards(self) -> frozenset["Card"]:
        return _CARDS_OF_SUIT[self]


class Card(int):
    """One of the 52 cards. Cards sort by suit (clubs, diamonds, hearts, spades), then by rank."""

    suit: Suit
    rank: int  # 2 to 14; the ace is high

    def __new__(cls, index: int) -> "Card":
        return DECK[index]

    @staticmethod
    def of(rank: int, suit: Suit) -> "Card":
        return DECK[suit * len(_RANKS) + rank - 2]

    @staticmethod
    def parse(text: object) -> "Card":
        """Reads `QS`, and also `qs`, `10H`, `Q♠`, `♠Q`, `queen of spades` and `हुकुम की बेगम`."""
        if isinstance(text, Card):
            return text
        if isinstance(text, str):
            card = _BY_NAME.get(text)
            if card is None and len(text) <= _LONGEST_SPELLING:
                spellings = (read_cards(each) for each in (text, "".join(text.split())))
                card = next(filter(None, (_BY_NAME.get(" ".join(s)) for s in spellings)), None)
            if card is not None:
                return card
        message = f"{quote(text)} is not a card. Write a rank and a suit, such as QS or 10H."
        raise RuleError("bad_card", message, typed=quote(text))

    def __str__(self) -> str:
        return _NAMES[self]

    def __repr__(self) -> str:
        return _NAMES[self]

    def __format__(self, spec: str) -> str:
        return format(_NAMES[self], spec)

    def __bool__(self) -> bool:
        return True  # the 2♣ is number 0, and is a card like any other

    def __reduce__(self) -> tuple[type["Card"], tuple[int]]:
        return Card, (int(self),)


Cards = tuple[Card, ...]


def _print_card(index: int) -> Card:
    card = int.__new__(Card, index)
    card.suit = Suit(index // len(_RANKS))
    card.rank = index % len(_RANKS) + 2
    return card


_NAMES = tuple(rank + suit for suit in _SUITS for rank in _RANKS)
DECK: Cards = tuple(_print_card(index) for index in range(len(_NAMES)))
_BY_NAME = dict(zip(_NAMES, DECK, strict=True))
_CARDS_OF_SUIT = tuple(frozenset(card for card in DECK if card.suit is suit) for suit in Suit)

QUEEN_OF_SPADES = _BY_NAME["QS"]
JACK_OF_DIAMONDS = _BY_NAME["JD"]

_LONGEST_SPELLING = 40


def split_cards(value: object) -> list[object]:
    """The items of a list of cards, which may also be one string, as `read_cards` reads it."""
    if isinstance(value, str):
        words = value.split()
        is_plain = all(word in _BY_NAME for word in words)
        return [_BY_NAME.get(word, word) for word in (words if is_plain else read_cards(value))]
    if isinstance(value, list | tuple | set | frozenset):
        return list(value)
    raise RuleError("bad_card", f"{quote(value)} is not a list of cards.", typed=quote(value))


def parse_cards(value: object) -> Cards:
    return tuple(map(Card.parse, split_cards(value)))


def names(cards: Iterable[Card]) -> list[str]:
    return [_NAMES[card] for card in cards]
