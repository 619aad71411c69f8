"""Added when a backup is restored, since players may have seen cards that its logs lack."""

from begum.table.events.event import Event
from begum.table.events.play import SeedCommitted
from begum.table.state import Day, Table


class Restored(Event, kind="restored"):
    """What a browser has noted of these hands may be from the play that was lost."""

    first: int
    last: int | None = None
    seed: str | None = None  # in place of the one that was committed to

    def covers(self, number: int) -> bool:
        return self.first <= number <= (self.last or number)

    def apply(self, table: Table) -> Table:
        if self.last is None:
            table = table._replace(was_restored=True)
        return SeedCommitted(self.seed).apply(table) if self.seed else table


class SeedsReplaced(Event, kind="seeds_replaced"):
    """The deals that some table of the round had begun are `kept`, since all are compared."""

    kept: int
    seeds: list[str]

    def apply(self, table: Table) -> Table:
        assert table.duplicate
        seeds = (*table.duplicate.seeds[: self.kept], *self.seeds)
        repeated = table.duplicate.repeated.union(range(table.number + 1, self.kept + 1))
        return table._replace(duplicate=table.duplicate._replace(seeds=seeds, repeated=repeated))


class Unranked(Event, kind="unranked"):
    def apply(self, table: Table) -> Table:
        assert table.duplicate
        assert isinstance(table.belongs_to, Day)
        day = table.belongs_to._replace(ranked=False)
        return table._replace(duplicate=table.duplicate._replace(belongs_to=day))
