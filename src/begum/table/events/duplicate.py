"""Events of a table that plays the same deals as others."""

from begum.table.events.event import Event
from begum.table.state import Day, Duplicate, Round, Table


class DaySet(Event, kind="day_set"):
    date: str
    ranked: bool
    ends_at: float
    seeds: list[str]

    def apply(self, table: Table) -> Table:
        day = Day(self.date, self.ranked, self.ends_at)
        return table._replace(duplicate=Duplicate(day, tuple(self.seeds)))


class RoundSet(Event, kind="round_set"):
    tournament: str
    number: int
    seeds: list[str]

    def apply(self, table: Table) -> Table:
        belongs_to = Round(self.tournament, self.number)
        return table._replace(duplicate=Duplicate(belongs_to, tuple(self.seeds)))


class Hurried(Event, kind="hurried"):
    def apply(self, table: Table) -> Table:
        assert table.duplicate
        return table._replace(duplicate=table.duplicate._replace(is_hurried=True))
