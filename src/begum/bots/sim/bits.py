"""Sets of cards as bits, in plain Python. `compiled.py` gives numba its own first four."""

from collections.abc import Callable
from typing import Any, TypeVar

from begum.bots.sim.layout import SUIT, Row

F = TypeVar("F", bound=Callable[..., Any])

#: The functions that have been marked, and that numba has not yet been told of.
MARKED: list[Callable[..., Any]] = []


def compilable(function: F) -> F:
    """Mark a plain function as one that compiled code may call too. It must allocate nothing."""
    MARKED.append(function)
    return function


def count(cards: int) -> int:
    return cards.bit_count()


def lowest(cards: int) -> int:
    return int(cards & -cards).bit_length() - 1


def highest(cards: int) -> int:
    return int(cards).bit_length() - 1


def put(row: Row, column: int, values: tuple[float, ...]) -> int:
    """Write the values from this column on, and return the column after them."""
    end = column + len(values)
    row[column:end] = values
    return end


@compilable
def suit_of(card: int) -> int:
    return SUIT << (card * 79 >> 10) * 13  # card // 13, without dividing


@compilable
def below(card: int) -> int:
    """The lower cards of its suit."""
    return suit_of(card) & ((1 << card) - 1)


@compilable
def above(card: int) -> int:
    return suit_of(card) & -(2 << card)
