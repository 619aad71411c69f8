"""A hand written down, as `docs/records.md` describes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from begum.rules.cards import Card, names, split_cards
from begum.rules.errors import RuleError, about, facts_of, quote, restated
from begum.rules.hand import Hand, check_deal
from begum.rules.json_fields import (
    Fields,
    read_direction,
    read_hand_number,
    read_rules,
    read_totals,
    write_heading,
)
from begum.rules.passing import Direction
from begum.rules.player_names import Names, player_name, read_names
from begum.rules.record_keys import respell
from begum.rules.scoring import Score
from begum.rules.shuffle import Proof
from begum.rules.typed import fold, read_number


@dataclass(frozen=True, slots=True)
class Record:
    hand: Hand
    number: int | None
    totals: tuple[int, ...]  # before this hand
    proof: Proof | None = None
    names: Names = ()  # one for each seat, or none at all
    seat: int | None = None  # of whoever kept the record

    def __post_init__(self) -> None:
        object.__setattr__(self, "names", read_names(self.names, self.hand.rules.players))

    @staticmethod
    def parse(fields: object) -> "Record":
        """Replays a JSON object. Raises its first fault: rules, deal, pass, proof, then plays."""
        if not isinstance(fields, dict):
            raise RuleError("bad_record", f"A record is a JSON object, not {quote(fields)}.")
        fields, typed = respell(fields)
        try:
            return _replay(fields)
        except RuleError as error:
            raise _as_typed(error, fields, typed) from None

    def player(self, seat: int) -> str:
        """What to call whoever sat there: their name, or "Player 2" for seat 1."""
        return player_name(self.names, seat)

    @property
    def score(self) -> Score | None:
        """None while the hand is unfinished."""
        return self.hand.score(self.totals, self.number or 1) if self.hand.is_over else None

    def to_json(self) -> dict[str, object]:
        hand = self.hand
        fields = write_heading(hand.rules, self.number, self.totals, hand.direction)
        fields["deal"] = [names(cards) for cards in hand.dealt]
        if hand.direction is not Direction.NONE:
            fields["passed"] = [names(cards) for cards in hand.passed]
        fields["plays"] = names(hand.plays)
        if self.proof:
            fields["proof"] = self.proof.to_json()
        if self.names:
            fields["names"] = list(self.names)
        if self.seat is not None:
            fields["seat"] = self.seat
        return fields


def _replay(fields: Fields) -> Record:
    rules = read_rules(fields)
    if "deal" not in fields:
        raise RuleError("bad_record", 'This is not a hand record: it has no "deal".', field="deal")
    number = read_hand_number(fields, "bad_record")
    totals = read_totals(fields, rules, "bad_record")
    deal, players = fields["deal"], _players(fields)
    with about(field="deal"):
        dealt = check_deal(list(deal.values()) if isinstance(deal, dict) else deal, rules)
    hand = Hand.deal(dealt, read_direction(fields, rules, number), rules)
    with about(field="passed"):
        hand = _replay_pass(hand, _in_seat_order(fields.get("passed"), players))
    with about(field="proof"):
        proof = None if fields.get("proof") is None else Proof.parse(fields["proof"])
        if proof and proof.deal(rules) != dealt:
            raise RuleError("bad_proof", "The proof's seed and values do not give this deal.")
    hand = _replay_plays(hand, fields.get("plays"))
    seat = read_number(fields.get("seat"))
    return Record(hand, number, totals, proof, players, seat if seat in rules.seats else None)


def _players(fields: Fields) -> Names:
    deal = fields.get("deal")
    if isinstance(deal, dict):
        return read_names(list(deal), len(deal))
    return read_names(fields.get("names"), len(deal)) if isinstance(deal, list | tuple) else ()


def _in_seat_order(passed: object, players: Names) -> object:
    if not isinstance(passed, dict) or not players:
        return passed
    by_seat = dict.fromkeys((fold(name or "") for name in players), ())
    for name, cards in passed.items():
        if fold(str(name)) not in by_seat:
            raise RuleError("bad_pass", f"{quote(name)} passes cards, but was dealt none.")
        by_seat[fold(str(name))] = cards
    return list(by_seat.values())


def _as_typed(error: RuleError, fields: Fields, typed: Mapping[str, str]) -> RuleError:
    """The refusal, with the players and keys called what the record's writer calls them."""
    message, facts, players = error.message, dict(facts_of(error)), _players(fields)
    if "seat" in facts:
        seat = int(facts["seat"])
        if error.code == "bad_card":
            message = f"Cards of {player_name(players, seat)}: {message}"
        else:
            message = re.sub(r"Seat (\d)", lambda at: player_name(players, int(at[1])), message)
        if players and players[seat]:
            facts["name"] = player_name(players, seat)
    key = "rules" if error.code == "bad_rules" and "rules" in typed else facts.get("field")
    if isinstance(key, str) and typed.get(key, key) != key:
        facts["field"] = typed[key]
        message += f' ({quote(typed[key])} is read as "{key}".)'
    return restated(error, message, **facts)


def _replay_pass(hand: Hand, passed: object) -> Hand:
    if hand.direction is Direction.NONE:
        if passed and (not isinstance(passed, list) or any(passed)):
            raise RuleError(
                "bad_pass", 'This hand has no pass, but "passed" lists cards.', field="passed"
            )
        return hand
    if not isinstance(passed, list) or len(passed) != hand.rules.players:
        message = f'"passed" must be {hand.rules.players} lists of cards, one for each seat.'
        raise RuleError("bad_pass", message, field="passed")
    for seat, cards in enumerate(passed):
        with about(seat=seat):
            hand = hand.pass_cards(seat, cards)
    return hand


def _replay_plays(hand: Hand, plays: object) -> Hand:
    if not isinstance(plays, list | str | None):
        raise RuleError(
            "bad_record", f'"plays" must be a list of cards, not {quote(plays)}.', field="plays"
        )
    at, players = 0, hand.rules.players
    try:
        for at, name in _each_play(plays or [], players):  # noqa: B007
            hand = hand.play(Card.parse(name))
    except RuleError as error:
        error.at = at if error.at is None else error.at
        turn = {} if hand.turn is None or error.code != "bad_card" else {"seat": hand.turn}
        trick = error.at // players + 1
        raise restated(error, error.message, field="plays", trick=trick, **turn) from None
    return hand


def _each_play(plays: list[object] | str, players: int) -> Iterator[tuple[int, object]]:
    """Each play with its index. An item of the list may be a whole trick."""
    items, at = split_cards(plays), 0
    for place, item in enumerate(items, 1):
        cards = split_cards(item) if isinstance(item, str | list) else []
        if not isinstance(item, list) and len(cards) < 2:
            cards = [item]
        elif len(items) > 1:
            may_stop = place == len(items) and len(cards) < players
            if len(cards) != players and not may_stop and not any(map(_is_no_card, cards)):
                message = f"A trick has {players} cards, and this one has {len(cards)}."
                raise RuleError("bad_record", message, at, count=len(cards), due=players)
        yield from enumerate(cards, at)
        at += len(cards)


def _is_no_card(value: object) -> bool:
    try:
        Card.parse(value)
    except RuleError:
        return True
    return False
