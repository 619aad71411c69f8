"""Events of a game that is played on a device. It comes a hand at a time, already played."""

from begum.rules import Score
from begum.table.events.event import Event
from begum.table.state import DeviceGame, Phase, Standings, Table


class OnDevice(Event, kind="on_device"):
    key: str

    def apply(self, table: Table) -> Table:
        return table._replace(device=DeviceGame(self.key), phase=Phase.PLAYING)


class DeviceReported(Event, kind="device_reported"):
    """What the device says of its game, and no replay can check."""

    bots: list[str]
    assisted: bool = False

    def apply(self, table: Table) -> Table:
        levels = zip(table.seats, self.bots, strict=True)
        seats = tuple(seat._replace(bot=level) for seat, level in levels)
        return table._replace(seats=seats, assisted=self.assisted)


class HandUploaded(Event, kind="hand_uploaded"):
    """A hand that the server has replayed and scored. Reading the log does not play it again."""

    cards: str  # each seat's deal, each seat's pass, and the plays, with "/" between them
    points: list[int]
    totals: list[int]
    winners: list[int]
    moon: list[int]
    sun: bool
    queen_taker: int
    places: list[int] | None = None  # of the game that this hand ends

    def apply(self, table: Table) -> Table:
        assert table.device
        totals = tuple(self.totals)
        score = Score(tuple(self.points), totals, tuple(self.winners), tuple(self.moon), self.sun)
        return table._replace(
            device=table.device._replace(hands=(*table.device.hands, self.cards)),
            number=table.number + 1,
            totals=totals,
            sheet=(*table.sheet, score),
            phase=Phase.OVER if self.places else Phase.PLAYING,
            standings=Standings(tuple(self.places or ())),
        )
