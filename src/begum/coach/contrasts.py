"""Which of the things that differed between two choices made the gap between them."""

from typing import NamedTuple

from begum.bots.search.events import Events, Flags
from begum.bots.sim.layout import Doubles
from begum.coach.comparison import Gap, losses, results_of
from begum.coach.results import Contrast, Measure, Topic
from begum.coach.thresholds import LIKELY
from begum.coach.topics import GOOD, happened, topics
from begum.rules import Position

LEAST_DIFFERENCE = 0.02  # between two shares
# The parts of the gap that a first and a second contrast must account for.
FIRST_PART, SECOND_PART = 0.25, 0.4
# How a penalty comes about, and what a cost leads to. They may share its part of the gap.
CAUSES, RESULTS = {"takes_trick", "stuck_on_lead"}, {"game_lost", "game_won"}
PENALTIES = {"takes_queen", "takes_spade", "takes_hearts"}
# These are commonplace, so a small difference in them is not worth a second sentence.
COMMON, LEAST_IF_COMMON = CAUSES | {"takes_hearts"}, 0.15
SAME_WORLDS = 0.9  # two things that agree in this share of the worlds are told as one
# These restate the gap, so they are told only when nothing else accounts for it.
LAST_RESORTS = {"takes_points", "rival_takes_points"}


class Difference(NamedTuple):
    topic: Topic
    flags: Flags  # [choice, world], the better choice first
    gain: Doubles  # [world]: 1 where it went well only for the better choice, -1 for the other

    @staticmethod
    def of(topic: Topic, flags: Flags) -> "Difference":
        best, other = flags.astype(float)
        return Difference(topic, flags, best - other if topic["what"] in GOOD else other - best)

    @property
    def what(self) -> str:
        return self.topic["what"]

    def explained(self, gaps: Doubles) -> Doubles:
        """In each world, the part of the gap that goes with this, by least squares."""
        found: Doubles = self.gain * (self.gain @ gaps) / (self.gain @ self.gain)
        return found

    def contrast(self) -> Contrast:
        best, other = self.flags.mean(axis=1).round(3).tolist()
        return {**self.topic, "best": best, "other": other, "worlds": len(self.gain)}


class Contrasts:
    def __init__(self, position: Position, events: Events, measure: Measure) -> None:
        best, other = results_of(position, events.points, events.chances)
        self._gaps = losses(other - best, measure)
        differences = (
            Difference.of(topic, happened(topic, position, events))
            for topic in topics(position, measure)
        )
        self._favourable = [each for each in differences if each.gain.sum() > 0]
        self._clear = [each for each in self._favourable if _is_clear(Gap.of(each.gain))]
        #: The codes that clearly speak for the better choice.
        self.borne_out = {each.what for each in self._clear}

    def leading(self) -> list[Contrast]:
        """Return the one or two things that account for most of the gap."""
        gaps, gap = self._gaps, float(self._gaps.mean())
        telling = [each for each in self._clear if each.what not in LAST_RESORTS]
        costs = [each for each in telling if each.what not in CAUSES | RESULTS]
        for among in (costs, telling, self._clear, self._favourable):
            part, first = _largest(among, gaps)
            if first and part >= FIRST_PART * gap:
                break
        if first is None:
            return []

        notable = [
            each
            for each in telling
            if each.what != first.what
            and (each.what not in COMMON or each.gain.mean() >= LEAST_IF_COMMON)
        ]
        further = [each for each in notable if each.what not in CAUSES | RESULTS]
        alongside = RESULTS | CAUSES if first.what in PENALTIES else RESULTS
        more, second = max(
            _largest(further, gaps - first.explained(gaps)),
            _largest([each for each in notable if each.what in alongside], gaps),
            key=lambda found: found[0],
        )
        if second is None or more < SECOND_PART * gap:
            return [first.contrast()]
        is_same = (first.flags == second.flags).mean() >= SAME_WORLDS
        if is_same and (first.what, second.what) == ("takes_hearts", "stuck_on_lead"):
            return [second.contrast()]  # which says that points are taken, and how
        # Where this trick accounts for as much, it leads: it is the cause that a player can see.
        is_ahead = second.what == "takes_trick" and more >= part
        return [each.contrast() for each in ((second, first) if is_ahead else (first, second))]


def _is_clear(gain: Gap) -> bool:
    return gain.mean > max(LEAST_DIFFERENCE, LIKELY * gain.noise)


def _largest(among: list[Difference], gaps: Doubles) -> tuple[float, Difference | None]:
    parts = [(float(each.explained(gaps).mean()), each) for each in among]
    return max(parts, key=lambda found: found[0], default=(0.0, None))
