"""Makes and redeems seat links. A link lasts only as long as its maker's password and standing."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from sqlalchemy import Connection

from begum.features.accounts import queries as accounts
from begum.features.accounts.service import Accounts
from begum.people import queries as people
from begum.people.queries import Person
from begum.people.service import new_token
from begum.play.live_table import LiveTable
from begum.play.seal import sealed
from begum.play.services import Services
from begum.rules import Cards
from begum.table import Change, Refusal, Table, handover
from begum.table.handover import Giver
from begum.table.view import profile_of

_CODE_LENGTH = 22


class Handovers:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._seats = services.seats
        self._accounts = services.get(Accounts)

    async def offer(self, live: LiveTable, person: str) -> str:
        """The link's code."""
        player = live.table.seats[live.table.require_seat(person)].player or person
        if await self._services.seal.covers_copy(person, _practised(live.table)):
            raise sealed()
        await self._require_free_to_move(person)
        givers = await self._services.database.read(_givers, [player])
        code, giver = new_token()[:_CODE_LENGTH], givers.get(player, Giver())
        await self._seats.command(live, person, handover.offer, person, code, giver)
        return code

    async def claim(self, live: LiveTable, caller: Person, code: str) -> int:
        """A caller with no name, or no portrait, takes the seat's too."""
        table, person = live.table, caller.id
        if (seat := table.seat_of(person)) is not None:
            return seat
        players = [seat.player for seat in table.seats if seat.player and seat.handover]
        givers = await self._services.database.read(_givers, players)
        claim = (person, code, givers, await self._seats.blockers(person))
        # Tried first, so that only a claim that will be granted carries any blocks over.
        trial = Change(table, self._services.clock(), self._services.chance)
        handover.claim(trial, *claim)
        seat = trial.table.require_seat(person)
        await self._require_link_unspoilt(table.seats[seat].person)
        await self._seats.carry_blocks_over(live, seat, person)
        await self._seats.command(live, person, handover.claim, *claim)
        name, portrait = profile_of(live.profiles, table.people[seat])
        if caller.name is None and name:
            with suppress(Refusal):  # the seat is theirs, even if a new name is not
                await self._accounts.rename(caller, name)
        await self._accounts.set_portrait(caller, caller.portrait or portrait)
        return live.table.require_seat(person)

    async def _require_free_to_move(self, person: str) -> None:
        """Or a link to a new guest would undo a mute or a rename, and keep the seat."""
        own = await self._accounts.standing_of(person)
        own.require_choice_of_name(self._services.clock())

    async def _require_link_unspoilt(self, holder: str | None) -> None:
        try:
            await self._require_free_to_move(holder or "")
        except Refusal:
            raise Refusal("bad_link", "This link no longer works.") from None


def _practised(table: Table) -> Sequence[Cards]:
    """The deal that someone gave a practice table."""
    hand = table.previous.record.hand if table.previous else table.hand
    return hand.dealt if table.practice and hand else ()


def _givers(connection: Connection, ids: Collection[str]) -> dict[str, Giver]:
    return {
        person: Giver(True, account.password_changes) if account else Giver()
        for person in people.in_good_standing(connection, ids)
        for account in [accounts.of(connection, person)]
    }
