"""Sets of cards as bits, and seeded chance, for use inside the kernel."""

from collections.abc import Callable
from typing import Any, cast

from numba import extending, types

from begum.bots.sim.compiled import inner
from begum.bots.sim.layout import SUIT, Ints


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    """One machine instruction on an int64, which numba has no name for."""

    def define(_typing: Any, _cards: Any) -> Any:
        def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
            return emit(builder, values[0])

        return types.int64(types.int64), generate

    return cast("Callable[[int], int]", cast("Any", extending).intrinsic(define))


def _zeros(name: str, builder: Any, cards: Any) -> Any:
    zero_is_undefined = type(cards.type)(1)(0)
    return getattr(builder, name)(cards, zero_is_undefined)


count = _instruction(lambda builder, cards: builder.ctpop(cards))
lowest = _instruction(lambda builder, cards: _zeros("cttz", builder, cards))
highest = _instruction(
    lambda builder, cards: builder.sub(cards.type(63), _zeros("ctlz", builder, cards))
)


@inner
def suit_of(card: int) -> int:
    return SUIT << (card * 79 >> 10) * 13  # card // 13, without dividing


@inner
def below(card: int) -> int:
    """The lower cards of its suit."""
    return suit_of(card) & ((1 << card) - 1)


@inner
def above(card: int) -> int:
    return suit_of(card) & -(2 << card)


@inner
def random_below(rng_state: Ints, sides: int) -> int:
    """A number below `sides`, from the high bits of a 64-bit congruential generator."""
    rng_state[0] = rng_state[0] * 6364136223846793005 + 1442695040888963407
    return int((rng_state[0] >> 33 & 0x7FFFFFFF) * sides >> 31)


@inner
def any_of(cards: int, rng_state: Ints) -> int:
    """A card at random. The first steps have no branch, which a processor could never foresee."""
    skip = random_below(rng_state, count(cards))
    for step in range(4):
        cards &= cards - (skip > step)
    for _ in range(skip - 4):
        cards &= cards - 1
    return lowest(cards)
