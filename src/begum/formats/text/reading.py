"""Gathers a typed hand's lines into the fields of a record, and knows which line gave which."""

import re
from dataclasses import dataclass, field

from begum.formats.text.lines import Kind, Line, Player, is_direction, read_player
from begum.formats.text.rules_line import read_rules
from begum.rules import PASS_SIZE, Card, Record, RuleError, Rules
from begum.rules.cards import split_cards
from begum.rules.errors import about, facts_of, quote, restated
from begum.rules.typed import fold, read_numbers

_NAMED_TOTAL = re.compile(r"(.*?)[\s:=]+([+−-]?\d+)")
_FEWEST_DEALT = Rules(players=5).hand_size


@dataclass
class _Seat:
    player: Player
    line: int
    dealt: list[object]
    passed: list[object] = field(default_factory=list)
    pass_line: int | None = None


def read_hand(lines: list[tuple[int, Line]]) -> Record:
    """The record that these numbered lines give. A refusal has its line among its facts."""
    hand = _TypedHand()
    for number, line in lines:
        with about(line=number):
            hand.add(number, line)
    try:
        return Record.parse(hand.fields())
    except RuleError as error:
        raise restated(error, error.message, line=hand.line_of(error) or lines[0][0]) from None


class _TypedHand:
    def __init__(self) -> None:
        self._fields: dict[str, object] = {}
        self._rules: dict[str, object] = {}
        self._lines: dict[str, int] = {}
        self._seats: list[_Seat] = []
        self._label: tuple[Player, int] | None = None  # a name whose cards may follow it
        self._plays: list[object] = []  # cards, and whole tricks
        self._play_lines: list[int] = []
        self._tricks = 0

    def add(self, number: int, line: Line) -> None:
        if self._plays and line.kind in (Kind.RULES, Kind.TOTALS):
            raise _bad("late", "Rules, and the totals before a hand, go above its tricks.")
        match line.kind:
            case Kind.HAND:
                self._add_heading(number, line)
            case Kind.DIRECTION:
                self._set("pass", line.rest, number)
            case Kind.RULES:
                self._add_rules(number, line.rest)
            case Kind.TOTALS:
                self._set("totals", line.rest, number)
            case Kind.PROOF:
                self._set("proof", _read_proof(line.rest), number)
            case Kind.HOLDING:
                self._add_holding(number, line.player, split_cards(line.rest))
            case Kind.PASS:
                self._add_pass(number, line.player, split_cards(line.rest))
            case Kind.TRICK:
                self._add_plays(number, split_cards(line.rest), line.number)
            case Kind.CARDS:
                self._add_cards(number, split_cards(line.rest))
            case Kind.NUMBERS if not self._plays:
                message = f'{quote(line.rest)} is not understood. Write "Totals:" before totals.'
                raise _bad("unknown_line", message)

    def fields(self) -> dict[str, object]:
        seats, rules = self._seats, self._rules
        if len(seats) in (3, 5) and len(seats[0].dealt) == Rules(players=len(seats)).hand_size:
            rules = {"players": len(seats)} | rules
        players = Rules.parse(rules).players
        if len(seats) != players:
            message = f"The deal has the cards of {len(seats)} players, not {players}."
            raise RuleError("bad_deal", message, problem="players", count=len(seats), due=players)
        fields = self._fields | {
            "rules": rules,
            "deal": [seat.dealt for seat in seats],
            "passed": [seat.passed for seat in seats],
            "plays": self._plays,
            "names": [
                None if seat.player.number == at + 1 else seat.player.name
                for at, seat in enumerate(seats)
            ],
            "seat": next((at for at, seat in enumerate(seats) if seat.player.is_me), None),
        }
        if isinstance(totals := fields.get("totals"), str):
            fields["totals"] = list(read_numbers(totals)) or self._totals_by_name(totals)
        return fields

    def line_of(self, error: RuleError) -> int | None:
        facts = facts_of(error)
        if error.at is not None:
            return self._play_lines[error.at]
        if "seat" in facts:
            seat = self._seats[int(facts["seat"])]
            return seat.line if facts["field"] == "deal" else seat.pass_line or seat.line
        if facts.get("field") == "passed":
            return min((seat.pass_line for seat in self._seats if seat.pass_line), default=None)
        return self._lines.get("rules" if error.code == "bad_rules" else str(facts.get("field")))

    def _set(self, key: str, value: object, number: int) -> None:
        if self._fields.setdefault(key, value) != value:
            raise _bad("repeated", f'Line {self._lines[key]} already gives this hand\'s "{key}".')
        self._lines[key] = number

    def _add_heading(self, number: int, line: Line) -> None:
        if line.number is not None:
            self._set("number", line.number, number)
        for part in filter(str.strip, re.split("[,;]", line.rest)):
            if is_direction(part) or not {"pass", "पास", "पत्ते"}.isdisjoint(part.split()):
                self._set("pass", part.strip(), number)
            else:
                self._add_rules(number, part)

    def _add_rules(self, number: int, text: str) -> None:
        self._rules |= read_rules(text)
        self._lines["rules"] = number

    def _add_holding(self, number: int, player: Player, cards: list[object]) -> None:
        if not cards:
            self._label = player, number
        elif len(cards) == PASS_SIZE and self._find(player) and not self._plays:
            self._add_pass(number, player, cards)
        elif self._plays or any(seat.passed for seat in self._seats):
            raise _bad(
                "unknown_line",
                f"{quote(player.name or '')} is not understood here. Start a trick with "
                '"Trick 2:", a new hand with "Hand 2", and a note with "#".',
            )
        else:
            self._seats.append(_Seat(player, number, cards))
            self._label = None

    def _add_pass(self, number: int, player: Player, cards: list[object]) -> None:
        seats = self._find(player)
        seat = next((seat for seat in seats if not seat.passed), None)
        if seat is None:
            who = player.name or "(me)"
            if seats:
                raise RuleError("bad_pass", f"{quote(who)} passes twice.", problem="repeated")
            message = f"{quote(who)} passes cards, but has no line in the deal above."
            raise RuleError("bad_pass", message, problem="stranger", name=who)
        seat.passed, seat.pass_line = cards, number

    def _add_cards(self, number: int, cards: list[object]) -> None:
        """Cards with no label are played, unless they are new: then they go on with the deal."""
        dealt = [card for seat in self._seats for card in seat.dealt]
        if self._plays or any(isinstance(card, Card) and card in dealt for card in cards):
            self._add_plays(number, cards, None)
        elif self._label:
            self._add_holding(self._label[1], self._label[0], cards)
        elif self._seats and (self._seats[-1].player != Player() or len(cards) < _FEWEST_DEALT):
            self._seats[-1].dealt += cards
        else:
            self._add_holding(number, Player(), cards)

    def _add_plays(self, number: int, cards: list[object], trick: int | None) -> None:
        if not cards:
            return
        if trick is None:
            self._plays += cards
        else:
            loose = len(self._plays) - self._tricks
            due = self._tricks + loose // max(len(self._seats), 1) + 1
            if trick != due:
                message = f"This is trick {trick}, but trick {due} comes next."
                raise _bad("trick_order", message, due=due)
            self._plays.append(cards)
            self._tricks += 1
        self._play_lines += [number] * len(cards)

    def _find(self, player: Player) -> list[_Seat]:
        """The seats that a name may mean: first those that have it letter for letter."""
        if player.name is None:
            return [seat for seat in self._seats if seat.player.is_me]
        exact = [seat for seat in self._seats if seat.player[:2] == player[:2]]
        return exact or [
            seat
            for at, seat in enumerate(self._seats)
            if player.number == at + 1 or fold(seat.player.name or "") == fold(player.name)
        ]

    def _totals_by_name(self, text: str) -> object:
        """From "Asha 90, Ravi 40, …" in any order; anything else is left to be refused."""
        totals = {}
        for part in text.split(",")[: len(self._seats) + 1]:
            match = _NAMED_TOTAL.fullmatch(part.strip()[:400])
            seats = self._find(read_player(match[1])) if match else []
            if match is None or len(seats) != 1 or seats[0].line in totals:
                return text
            totals[seats[0].line] = match[2]
        return [totals[line] for line in sorted(totals)]


def _read_proof(text: str) -> dict[str, object]:
    proof: dict[str, object] = {"version": 1}
    for key, *words in filter(None, map(str.split, text.split(","))):
        if key.lower() == "values":
            proof["values"] = words
        elif key.lower() == "version":
            proof["version"] = next(iter(read_numbers(words)), None)
        elif key.lower() in ("seed", "commitment"):
            proof[key.lower()] = " ".join(words)
        else:
            message = f"A proof has a version, seed, values and commitment, and no {quote(key)}."
            raise RuleError("bad_proof", message, field="proof")
    return proof


def _bad(problem: str, message: str, **facts: int) -> RuleError:
    return RuleError("bad_record", message, None, problem=problem, **facts)
