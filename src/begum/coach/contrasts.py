"""What differed between two choices in the same worlds, and which of it made the gap."""

from collections.abc import Iterator
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from begum.bots.card_values import heavy_spades
from begum.bots.search.events import Events, Flags
from begum.bots.sim.layout import Doubles, Ints
from begum.coach.comparison import Gap, losses, results_of
from begum.coach.results import Contrast, Measure
from begum.coach.thresholds import LIKELY
from begum.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Position, Suit

LEAST_DIFFERENCE = 0.02  # between two shares
# The parts of the gap that a first and a second contrast must account for.
FIRST_PART, SECOND_PART = 0.25, 0.4
GOOD = {"moon_for", "gets_jack", "takes_no_trick", "game_won", "rival_takes_queen"}
GOOD |= {"rival_takes_points"}
# These tell how a cost comes about, or what it leads to, so they may share its part of the gap.
CIRCUMSTANCES = {"takes_trick", "stuck_on_lead", "game_lost", "game_won"}
# These restate the gap, so they are told only when nothing else accounts for it.
LAST_RESORTS = {"takes_points", "rival_takes_points"}


class Event(NamedTuple):
    what: str
    happened: Flags  # [choice, world], the better choice first
    facts: dict[str, Any]

    @property
    def gain(self) -> Doubles:
        """In each world: 1 where only the better choice was favoured, -1 where only the other."""
        best, other = self.happened.astype(float)
        found: Doubles = best - other if self.what in GOOD else other - best
        return found

    def explained(self, gaps: Doubles) -> Doubles:
        """In each world, the part of the gap that goes with this event, by least squares."""
        gain = self.gain
        found: Doubles = gain * (gain @ gaps) / (gain @ gain)
        return found

    def contrast(self) -> Contrast:
        best, other = self.happened.mean(axis=1).round(3).tolist()
        worlds = self.happened.shape[1]
        shares: Contrast = {"what": self.what, "best": best, "other": other, "worlds": worlds}
        return shares | self.facts  # type: ignore[return-value]


class Contrasts:
    def __init__(self, position: Position, events: Events, measure: Measure) -> None:
        best, other = results_of(position, events.points, events.chances)
        self._gaps = losses(other - best, measure)
        gains = [(event, Gap.of(event.gain)) for event in every_event(position, events, measure)]
        self._favourable = [event for event, gain in gains if gain.mean > 0]
        self._clear = [
            event for event, gain in gains if gain.mean > max(LEAST_DIFFERENCE, LIKELY * gain.noise)
        ]
        #: The events that clearly speak for the better choice.
        self.borne_out = {event.what for event in self._clear}

    def leading(self) -> list[Contrast]:
        """Return the one or two events that account for most of the gap, the larger first."""
        gaps, gap = self._gaps, float(self._gaps.mean())
        telling = [event for event in self._clear if event.what not in LAST_RESORTS]
        costs = [event for event in telling if event.what not in CIRCUMSTANCES]
        part, first = _largest(costs, gaps)
        if first is None or part < FIRST_PART * gap:
            part, first = _largest(telling, gaps)
        if first is None or part < FIRST_PART * gap:
            part, first = _largest(self._clear or self._favourable, gaps)
            return [first.contrast()] if first else []

        seconds = [
            _largest([e for e in costs if e.what != first.what], gaps - first.explained(gaps))
        ]
        if first.what not in CIRCUMSTANCES:
            seconds.append(_largest([e for e in telling if _goes_with(e, first)], gaps))
        more, second = max(seconds, key=lambda found: found[0])
        if second is None or more < SECOND_PART * gap:
            return [first.contrast()]
        # This trick is the nearer cause, and the one that a player can see.
        is_ahead = second.what == "takes_trick" and more >= part
        return [event.contrast() for event in ((second, first) if is_ahead else (first, second))]


def _largest(events: list[Event], gaps: Doubles) -> tuple[float, Event | None]:
    parts = [(float(event.explained(gaps).mean()), event) for event in events]
    return max(parts, key=lambda found: found[0], default=(0.0, None))


def _goes_with(circumstance: Event, cost: Event) -> bool:
    if circumstance.what in ("game_lost", "game_won"):
        return True
    is_penalty = cost.what in ("takes_queen", "takes_spade", "takes_hearts")
    return is_penalty and circumstance.what in CIRCUMSTANCES


def every_event(position: Position, events: Events, measure: Measure) -> Iterator[Event]:
    rules, seat = position.rules, position.seat
    side = rules.side(seat)
    rivals = [each for each in rules.seats if each not in side and each == rules.side(each)[0]]
    ours = {"side": True} if rules.teams else {}

    def taken_by(seat: int) -> Ints:
        return reduce(np.bitwise_or, (events.taken[..., each] for each in rules.side(seat)))

    def takes(taken: Ints, card: Card) -> Flags:
        return (taken >> int(card) & 1).astype(np.bool_)

    taken = taken_by(seat)
    yield Event("takes_trick", events.takes_trick, {})
    yield Event("stuck_on_lead", events.stuck_on_lead, {})
    yield Event("moon_for", events.moons[..., seat], ours)
    yield Event("moon_against", events.moons[..., rivals].max(axis=-1), {})
    for card in heavy_spades(rules):
        if card == QUEEN_OF_SPADES:
            yield Event("takes_queen", takes(taken, card), ours)
        else:
            yield Event("takes_spade", takes(taken, card), ours | {"card": str(card)})
    if rules.jack_of_diamonds:
        yield Event("gets_jack", takes(taken, JACK_OF_DIAMONDS), ours)
    if rules.no_tricks_bonus:
        yield Event("takes_no_trick", events.taken[..., seat] == 0, {})
    hearts = np.sum([takes(taken, card) * rules.penalties[card] for card in Suit.HEARTS.cards], 0)
    yield from _at_least("takes_hearts", hearts, ours)
    yield from _at_least("takes_points", events.points[..., seat], ours)
    if measure == "win":
        yield Event("game_lost", events.chances == 0, {})
        yield Event("game_won", events.chances == 1, {})
    for rival in rivals:
        if measure == "win" and not rules.teams:
            queen = takes(taken_by(rival), QUEEN_OF_SPADES)
            yield Event("rival_takes_queen", queen, {"seat": rival})
        yield from _at_least("rival_takes_points", events.points[..., rival], {"seat": rival})


def _at_least(what: str, points: Doubles | Ints, facts: dict[str, Any]) -> Iterator[Event]:
    """One event, at the number of points that best tells the two choices apart."""
    steps = np.unique(points)[1:]
    if len(steps):
        best, other = (points[..., None] >= steps).mean(axis=1)
        step = steps[(best - other if what in GOOD else other - best).argmax()]
        yield Event(what, points >= step, facts | {"points": int(step)})
