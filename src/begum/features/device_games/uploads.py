"""What a device sends of a game, and the replay of each hand in it."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, StrictBool

from begum.play.models import Number, RulesJson, Token
from begum.rules import Record, RuleError, Rules
from begum.rules.errors import quote
from begum.rules.typed import read_word
from begum.table import Refusal
from begum.table.device_games import SentHand, Upload

MOST_HANDS_AT_ONCE = 40
MOST_HANDS_A_GAME = 400  # a game to the highest target has about 150

# No proof is kept, since the device chose the seed, and no name.
_READ = ("rules", "number", "totals", "pass", "deal", "passed", "plays")

Level = Annotated[Literal["easy", "medium", "hard"], BeforeValidator(read_word)]


class SentGame(BaseModel):
    person: Token | None = Field(None, description="Whose game it is; refused from anyone else")
    rules: RulesJson = None
    bots: Level | list[Level] = Field(description="One level, or one for each other seat")
    seat: Number = 0
    first: Number = Field(1, ge=1, description="The number of the first of `hands`")
    hands: list[dict[str, Any]] = Field(description="Records of finished hands, in order")
    assisted: StrictBool = Field(False, description="A move was taken back")
    given_up: StrictBool = Field(False, description="After the last of `hands`")


def replay(game: SentGame) -> Upload:
    """Checks all that can be checked without the hands that were sent before."""
    rules = Rules.parse({} if game.rules is None else game.rules)
    others = game.bots if isinstance(game.bots, list) else [game.bots] * (rules.players - 1)
    if len(others) != rules.players - 1:
        raise Refusal("bad_request", f'"bots" must be one level, or a list of {rules.players - 1}.')
    if game.seat not in rules.seats:
        raise Refusal("bad_request", f'"seat" must be from 0 to {rules.players - 1}.')
    if not (game.hands or game.given_up):
        raise Refusal("bad_request", "A game is sent once a hand is finished, or it is given up.")
    if len(game.hands) > MOST_HANDS_AT_ONCE:
        raise Refusal("too_many_hands", f"Send at most {MOST_HANDS_AT_ONCE} hands at once.")
    if game.first + len(game.hands) - 1 > MOST_HANDS_A_GAME:
        raise Refusal("too_many_hands", f"At most {MOST_HANDS_A_GAME} hands of a game are kept.")
    hands = [_replay(rules, number, sent) for number, sent in enumerate(game.hands, game.first)]
    bots = [*others[: game.seat], others[0], *others[game.seat :]]
    return Upload(rules, game.seat, bots, game.first, hands, game.assisted, game.given_up)


def _replay(rules: Rules, number: int, sent: dict[str, Any]) -> SentHand:
    given = {key: sent[key] for key in _READ if sent.get(key) is not None}
    try:
        record = Record.parse({"rules": rules.to_json(), "number": number} | given)
    except RuleError as error:
        raise _bad_hand(number, error.message) from None
    if record.hand.rules != rules:
        raise _bad_hand(number, "Its rules are not those of the game.")
    if record.number != number:
        raise _bad_hand(number, f'Its "number" is {quote(record.number)}.')
    if not record.hand.is_over:
        raise _bad_hand(number, f"It stops after {len(record.hand.plays)} cards.")
    return SentHand(record.hand, record.totals if "totals" in given else None)


def _bad_hand(number: int, fault: str) -> Refusal:
    return Refusal("bad_record", f"Hand {number}: {fault}")
