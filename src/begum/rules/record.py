"""A hand written down, as `docs/records.md` describes."""

from dataclasses import dataclass

from begum.rules.cards import Card, names, split_cards
from begum.rules.errors import RuleError, facts_of, quote
from begum.rules.hand import Hand, check_deal
from begum.rules.json_fields import (
    read_direction,
    read_hand_number,
    read_rules,
    read_totals,
    write_heading,
)
from begum.rules.passing import Direction
from begum.rules.scoring import Score
from begum.rules.shuffle import Proof


@dataclass(frozen=True, slots=True)
class Record:
    hand: Hand
    number: int | None
    totals: tuple[int, ...]  # before this hand
    proof: Proof | None = None

    @staticmethod
    def parse(fields: object) -> "Record":
        """Replays a JSON object. Raises its first fault: rules, deal, pass, proof, then plays."""
        if not isinstance(fields, dict):
            raise RuleError("bad_record", f"A record is a JSON object, not {quote(fields)}.")
        rules = read_rules(fields)
        if "deal" not in fields:
            raise RuleError(
                "bad_record", 'This is not a hand record: it has no "deal".', field="deal"
            )
        number = read_hand_number(fields, "bad_record")
        totals = read_totals(fields, rules, "bad_record")
        dealt = check_deal(fields["deal"], rules)
        hand = Hand.deal(dealt, read_direction(fields, rules, number), rules)
        hand = _replay_pass(hand, fields.get("passed"))
        proof = None if fields.get("proof") is None else Proof.parse(fields["proof"])
        if proof and proof.deal(rules) != dealt:
            raise RuleError("bad_proof", "The proof's seed and values do not give this deal.")
        return Record(_replay_plays(hand, fields.get("plays")), number, totals, proof)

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
        return fields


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
        hand = hand.pass_cards(seat, cards)
    return hand


def _replay_plays(hand: Hand, plays: object) -> Hand:
    if not isinstance(plays, list | str | None):
        raise RuleError(
            "bad_record", f'"plays" must be a list of cards, not {quote(plays)}.', field="plays"
        )
    for at, name in enumerate(split_cards(plays or [])):
        try:
            card = Card.parse(name)
        except RuleError as error:
            raise RuleError(error.code, error.message, at, **facts_of(error)) from None
        hand = hand.play(card)
    return hand
