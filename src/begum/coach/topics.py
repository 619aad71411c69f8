"""The things that may happen in a world, of which a contrast tells how often."""

from collections.abc import Iterator

import numpy as np

from begum.bots.card_values import heavy_spades
from begum.bots.search.events import Events, Flags
from begum.bots.sim.load import bits
from begum.coach.results import Measure, Topic
from begum.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, STANDARD, Card, Position, Suit

# The rest are bad for the seat that decides.
GOOD = {
    "moon_for",
    "gets_jack",
    "takes_no_trick",
    "game_won",
    "rival_takes_queen",
    "rival_takes_points",
}
HEARTS = (1, 2, 3, 4, 5, 6, 8, 10)
POINTS = (1, 2, 3, 5, 8, 13, 16, 20)  # of the standard game


def topics(position: Position, measure: Measure) -> Iterator[Topic]:
    """Yield what is worth counting under these rules, at this stage of the game."""
    rules = position.rules
    for topic in _of_the_side(position):
        yield {**topic, "side": True} if rules.teams else topic
    yield {"what": "moon_against"}
    if not position.must_pass:
        yield {"what": "takes_trick"}
        yield {"what": "stuck_on_lead"}
    if rules.no_tricks_bonus:
        yield {"what": "takes_no_trick"}
    steps = [round(points * rules.moon_worth / STANDARD.moon_worth) for points in POINTS]
    yield from (Topic(what="takes_points", points=points) for points in steps)
    if measure == "win":
        yield {"what": "game_lost"}
        yield {"what": "game_won"}
    if measure == "win" and not rules.teams:
        others = [seat for seat in rules.seats if seat != position.seat]
        rival = min(others, key=lambda seat: position.totals[seat])
        yield {"what": "rival_takes_queen", "seat": rival}
        yield from (Topic(what="rival_takes_points", seat=rival, points=at) for at in steps)


def _of_the_side(position: Position) -> Iterator[Topic]:
    yield {"what": "takes_queen"}
    for card in heavy_spades(position.rules):
        if card != QUEEN_OF_SPADES:
            yield {"what": "takes_spade", "card": str(card)}
    if position.rules.jack_of_diamonds:
        yield {"what": "gets_jack"}
    yield from (Topic(what="takes_hearts", count=count) for count in HEARTS)
    yield {"what": "moon_for"}


def happened(topic: Topic, position: Position, events: Events) -> Flags:
    """As [choice, world]. A topic is about its `seat` or the deciding one, with any partner."""
    seat = topic.get("seat", position.seat)
    side = position.rules.side(seat)
    taken = events.taken[..., side[0]] | events.taken[..., side[-1]]
    match topic["what"]:
        case "takes_trick":
            found = events.takes_trick
        case "stuck_on_lead":
            found = events.stuck_on_lead
        case "takes_queen" | "rival_takes_queen":
            found = taken & bits([QUEEN_OF_SPADES]) != 0
        case "takes_spade":
            found = taken & bits([Card.parse(topic["card"])]) != 0
        case "gets_jack":
            found = taken & bits([JACK_OF_DIAMONDS]) != 0
        case "takes_hearts":
            found = np.bitwise_count(taken & bits(Suit.HEARTS.cards)) >= topic["count"]
        case "moon_for":
            found = events.moons[..., seat]
        case "moon_against":
            found = events.moons.max(axis=-1) & ~events.moons[..., seat]
        case "takes_no_trick":
            found = events.taken[..., seat] == 0
        case "game_lost":
            found = events.chances == 0
        case "game_won":
            found = events.chances == 1
        case _:
            found = events.points[..., seat] >= topic["points"]
    return found
