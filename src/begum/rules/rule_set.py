"""A table's rules: the standard game, and how a house may differ from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any, TypeVar

from begum.rules.cards import (
    DECK,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    Card,
    Cards,
    Suit,
    parse_cards,
)
from begum.rules.errors import RuleError, quote
from begum.rules.options import Choice, Number, Option, Switch
from begum.rules.passing import Direction

_Value = TypeVar("_Value")

_HEARTS = sorted(Suit.HEARTS.cards)
_STANDARD_PENALTIES = dict.fromkeys(_HEARTS, 1) | {QUEEN_OF_SPADES: 13}
_PENALTIES = {
    "standard": _STANDARD_PENALTIES,
    "spot": {heart: heart.rank for heart in _HEARTS} | {QUEEN_OF_SPADES: 25},
    "black_maria": _STANDARD_PENALTIES | {Card.parse("KS"): 10, Card.parse("AS"): 7},
}
_LEFT_OUT = {3: parse_cards("2D"), 4: (), 5: parse_cards("2D 2C")}
_JACK_BONUS = -10


def _rule(default: _Value, option: Option) -> _Value:
    return field(default=default, metadata={"option": option})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """`Rules()` is the standard game. `docs/rules.md` says what each house rule does."""

    players: int = _rule(4, Number(min(_LEFT_OUT), max(_LEFT_OUT)))
    teams: bool = _rule(False, Switch())
    passing: str = _rule("cycle", Choice(("cycle", "left", "right", "none")))
    opening: str = _rule("lowest_club", Choice(("lowest_club", "any_club")))
    points_on_first_trick: bool = _rule(False, Switch())
    must_break_hearts: bool = _rule(True, Switch())
    queen_breaks_hearts: bool = _rule(False, Switch())
    hearts_instead_of_queen: bool = _rule(False, Switch())
    scoring: str = _rule("standard", Choice(tuple(_PENALTIES)))
    jack_of_diamonds: bool = _rule(False, Switch())
    no_tricks_bonus: bool = _rule(False, Switch())
    moon: str = _rule("add", Choice(("add", "subtract", "auto", "off")))
    sun: bool = _rule(False, Switch())
    target: int = _rule(100, Number(25, 1000))
    hands: int | None = _rule(None, Number(1, 40, optional=True))
    exact_target_halves: bool = _rule(False, Switch())
    tie: str = _rule("play_on", Choice(("play_on", "share")))

    def __post_init__(self) -> None:
        for key, option in OPTIONS.items():
            value = getattr(self, key)
            try:
                object.__setattr__(self, key, option.read(value))
            except ValueError:
                raise _bad(
                    f'"{key}" must be {option.allowed()}, not {quote(value)}.', key
                ) from None
        if self.teams and self.players != 4:
            raise _bad(f'"teams" needs "players" to be 4, not {self.players}.', "teams")
        if self.sun and self.moon == "off":
            raise _bad(
                '"sun" doubles a moon, so "moon" must be "add", "subtract" or "auto".', "sun"
            )
        if self.exact_target_halves and self.hands is not None:
            raise _bad(
                '"exact_target_halves" needs a target, so "hands" must be null.',
                "exact_target_halves",
            )

    @staticmethod
    def parse(value: object) -> "Rules":
        """Reads a JSON object, in which a missing key has its default."""
        if not isinstance(value, dict):
            raise _bad(f'The rules are an object such as {{"target": 50}}, not {quote(value)}.')
        for key in value:
            if key not in OPTIONS:
                message = f"There is no rule {quote(key)}. The rules are: {', '.join(OPTIONS)}."
                raise _bad(message, quote(key).strip('"'))
        return _shared(Rules(**value)) if value else STANDARD

    def to_json(self) -> dict[str, Any]:
        """Only what differs from the standard game."""
        return {
            rule.name: getattr(self, rule.name)
            for rule in fields(self)
            if getattr(self, rule.name) != rule.default
        }

    def __reduce__(self) -> tuple[object, tuple[dict[str, Any]]]:
        return Rules.parse, (self.to_json(),)

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{key}={value!r}' for key, value in self.to_json().items())})"

    @cached_property
    def seats(self) -> range:
        return range(self.players)

    def side(self, seat: int) -> tuple[int, ...]:
        """The seats that score together with `seat`, itself included."""
        return tuple(self.seats[seat % 2 :: 2]) if self.teams else (seat,)

    @cached_property
    def deck(self) -> Cards:
        return tuple(card for card in DECK if card not in _LEFT_OUT[self.players])

    @cached_property
    def hand_size(self) -> int:
        return len(self.deck) // self.players

    @cached_property
    def opening_card(self) -> Card:
        """The lowest club, whose holder leads the first trick."""
        return self.deck[0]

    @cached_property
    def pass_cycle(self) -> tuple[Direction, ...]:
        if self.passing != "cycle":
            return (Direction(self.passing),)
        someone_opposite = self.players % 2 == 0
        return tuple(way for way in Direction if way is not Direction.ACROSS or someone_opposite)

    def direction(self, number: int) -> Direction:
        """The pass of a game's hand `number`, counted from 1."""
        return self.pass_cycle[(number - 1) % len(self.pass_cycle)]

    @cached_property
    def heart_breakers(self) -> frozenset[Card]:
        return Suit.HEARTS.cards | ({QUEEN_OF_SPADES} if self.queen_breaks_hearts else set())

    @cached_property
    def penalties(self) -> Mapping[Card, int]:
        """The cards that cost points, all of which make a moon."""
        return MappingProxyType(_PENALTIES[self.scoring])

    @cached_property
    def card_points(self) -> Mapping[Card, int]:
        """Every card that changes its taker's score."""
        bonuses = {JACK_OF_DIAMONDS: _JACK_BONUS} if self.jack_of_diamonds else {}
        return MappingProxyType({**self.penalties, **bonuses})

    @cached_property
    def moon_worth(self) -> int:
        return sum(self.penalties.values())


def _bad(message: str, key: str = "rules") -> RuleError:
    return RuleError("bad_rules", message, field=key)


@lru_cache(maxsize=256)
def _shared(rules: Rules) -> Rules:
    """Tables with equal rules share one value, and so what it has worked out."""
    return rules


OPTIONS: Mapping[str, Option] = {rule.name: rule.metadata["option"] for rule in fields(Rules)}
STANDARD = Rules()
PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "standard": STANDARD,
        "quick": Rules(target=50),
        "omnibus": Rules(jack_of_diamonds=True),
        "spot": Rules(scoring="spot", target=500),
        "black_maria": Rules(scoring="black_maria"),
        "partners": Rules(teams=True),
        "three_players": Rules(players=3),
        "five_players": Rules(players=5),
    }
)
