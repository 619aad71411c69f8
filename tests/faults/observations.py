"""All that the players were told, to be held against the store afterwards."""

from collections import Counter
from typing import NamedTuple


class SentMove(NamedTuple):
    table: str
    seat: int
    id: str
    cards: frozenset[str]


class Observations:
    def __init__(self):
        self.acknowledged = set()
        self.refused_as_stale = set()
        self.plays_seen = set()  # table, hand number, and the cards played
        self.holdings_seen = set()  # table, hand number, seat, and its cards
        self.daily_points = {}  # of each hand, by table
        self.tournaments = {}  # the last view of each
        self.unexpected = []  # answers that no fault excuses
        self.faults = Counter()
        self.takeovers = []  # the kind of fault, and the seconds until a bot moved again
        self.database_outages = []  # from, until

    def note_view(self, view):
        table = view["id"]
        for hand in filter(None, (view, view["previous"])):
            if hand["plays"]:
                self.plays_seen.add((table, hand["number"], " ".join(hand["plays"])))
        if view["hand"]:
            self.holdings_seen.add((table, view["number"], view["seat"], frozenset(view["hand"])))
