"""What each seat is shown. A view is built up from what may be known, never down from the state.

A view has four parts, so that a move need not build and send all of it again. A new field is right
in any part that is given what it needs, and cheapest among fields that change when it does. A part
always has the same keys: a brief view cannot say that a field has gone.
"""

from collections.abc import Mapping
from typing import NamedTuple

from begum.rules import Direction, Tricks, names, points_taken
from begum.table import kinds, latecomers
from begum.table.moves import last_choice, may_take_back
from begum.table.refusal import Refusal
from begum.table.seating import free_seats
from begum.table.state import Absence, Day, Ending, Phase, Round, Seat, Table
from begum.table.turns import deadline

Json = dict[str, object]


class Profile(NamedTuple):
    """How a person is shown. It is not in the log, so that deleting a person erases it."""

    name: str | None = None
    portrait: str | None = None


Profiles = Mapping[str, Profile]


def profile_of(known: Profiles, person: str | None) -> Profile:
    return known.get(person or "") or Profile()


def viewpoint(table: Table, person: str, is_open: bool = False) -> int | None:
    """The seat from which someone sees the table, or None for a watcher. Refuses anyone else."""
    # A seat that has moved shows its cards on one device only.
    seat = table.own_seat(person) if table.phase is Phase.OVER else table.seat_of(person)
    if seat is None and not (is_open or kinds.may_watch(table)):
        raise Refusal("not_seated", "This table is private, and you have no seat at it.")
    return seat


def whole_view(table: Table, seat: int | None, known: Profiles, now: float) -> Json:
    """All that one seat, or with None a watcher, may know."""
    settled = settled_view(table, seat, known)
    return play_view(table) | clock_view(table, now) | settled | cards_view(table, seat)


def settled_view(table: Table, seat: int | None, known: Profiles) -> Json:
    """What seldom changes. Reading `table.hand` or `table.seq` here would slow every move."""
    person = None if seat is None else table.seats[seat].person
    askers = table.askers if person and person == table.host else ()
    return {
        "id": table.id,
        "rules": table.rules.to_json(),
        "settings": table.settings._asdict(),
        "host": _host_seat(table),
        "seats": seats_view(table, known),
        "kind": kinds.kind_of(table),
        "belongs_to": belongs_to_view(table.belongs_to),
        "hurried": table.is_hurried,
        "repeated": table.is_repeated,
        "places": table.standings.places,
        "left": table.standings.left,
        "on_offer": latecomers.seats_on_offer(table),
        "may_give_up": seat is not None and kinds.may_give_up(table),
        "rated": table.rated,
        "assisted": table.assisted,
        "practice": table.practice is not None,
        "lesson": table.practice and table.practice.lesson,
        "next_table": table.next_table,
        "number": table.number,
        "commitment": table.proof and table.proof.commitment,
        "totals": table.totals,
        "winners": table.sheet[-1].winners if table.sheet else (),
        "sheet": [
            {"points": score.points, "totals": score.totals, "moon": score.moon}
            for score in table.sheet
        ],
        "seat": seat,
        "next_deal": _next_deal_view(table, person),
        "askers": [{"id": asker, "name": profile_of(known, asker).name} for asker in askers],
        "may_hint": seat is not None and kinds.may_hint(table),
        "previous": table.previous and _ending_view(table.previous, seat),
    }


def play_view(table: Table) -> Json:
    """What everyone may know of the hand in play."""
    hand, end = table.hand, deadline(table)
    tricks = hand.tricks if hand else None
    return {
        "seq": table.seq,
        "phase": table.phase,
        "pass": hand and hand.direction,
        "has_passed": [bool(cards) for cards in hand.passed] if hand else [],
        "turn": tricks and tricks.turn,
        "hearts_broken": bool(tricks and tricks.hearts_broken),
        "points": points_taken(tricks) if tricks else (0,) * table.rules.players,
        "deadline": end and round(end * 1000),
        **_tricks_view(tricks),
    }


def clock_view(table: Table, now: float) -> Json:
    """The server's time, by which a page counts down to a deadline."""
    return {"now": int(now * 1000) if table.settings.timer else None}


def cards_view(table: Table, seat: int | None) -> Json:
    """A seat's own cards, and what it may do with them."""
    hand = table.hand
    if seat is None or hand is None:
        return _NO_CARDS
    holding, decision = hand.holdings[seat], None if table.is_left_to_bots else table.decision(seat)
    banned = hand.tricks.banned(holding) if decision and hand.tricks else {}
    direction, players = hand.direction, table.rules.players
    has_pass = direction is not Direction.NONE
    return {
        "hand": names(holding),
        "passed": names(hand.passed[seat]),
        "received": names(hand.received(seat)),
        "pass_to": direction.receiver(seat, players) if has_pass else None,
        "pass_from": direction.giver(seat, players) if has_pass else None,
        "decision": decision,
        "legal": names([card for card in holding if card not in banned]) if decision else (),
        "why_not": {str(card): ban.code for card, ban in banned.items()},
        "may_take_back": may_take_back(table, seat),
        "last_choice": names(last_choice(table, seat)),
    }


_NO_CARDS: Json = {
    "hand": (),
    "passed": (),
    "received": (),
    "pass_to": None,
    "pass_from": None,
    "decision": None,
    "legal": (),
    "why_not": {},
    "may_take_back": False,
    "last_choice": (),
}


def invitation_view(
    table: Table, person: str | None, known: Profiles, is_open: bool = False
) -> Json:
    """Enough for a stranger to decide whether to join, and no more."""
    seat, is_admitted = table.seat_of(person), table.promised_seat(person) is not None
    is_owner = table.own_seat(person) is not None
    return {
        "id": table.id,
        "kind": kinds.kind_of(table),
        "belongs_to": belongs_to_view(table.belongs_to),
        "phase": table.phase,
        "rules": table.rules.to_json(),
        "settings": table.settings._asdict(),
        "host": _host_seat(table),
        "seats": [
            {
                "kind": _kind(table, seat),
                "name": profile_of(known, seat.person).name,
                "bot": seat.bot,
            }
            for seat in table.seats
        ],
        "free": len(free_seats(table)) if kinds.may_join(table) else 0,
        "may_ask": bool(latecomers.seats_on_offer(table)),
        "may_watch": is_open or kinds.may_watch(table),
        "seat": seat,
        "asked": latecomers.is_asking(table, person),
        "admitted": is_admitted,
        "removed": person in table.removed,
        "moved": seat is None and (is_owner or any(person in each.former for each in table.seats)),
        "may_take_seat_back": seat is None and is_owner,
        "next_table": table.next_table if is_owner or is_admitted else None,
    }


def seats_view(table: Table, known: Profiles) -> list[Json]:
    return [
        {
            "kind": _kind(table, seat),
            **profile_of(known, seat.person)._asdict(),
            "id": seat.person,
            "bot": seat.bot,
            "away": seat.absence is not None,
            "left": seat.absence is Absence.LEFT,
            "missing": seat.is_missing,
            "held": seat.is_held,
            "next": seat.next_person and (profile_of(known, seat.next_person).name or True),
        }
        for seat in table.seats
    ]


def belongs_to_view(what: Day | Round | None) -> Json | None:
    if isinstance(what, Day):
        return {"date": what.date, "ranked": what.ranked, "tournament": None, "round": None}
    if isinstance(what, Round):
        return {"date": None, "ranked": True, "tournament": what.tournament, "round": what.number}
    return None


def _host_seat(table: Table) -> int | None:
    return table.seat_of(table.host) if kinds.policy(table).is_hosted else None


def _kind(table: Table, seat: Seat) -> str:
    if seat.person:
        return "person"
    return "empty" if kinds.may_join(table) else "bot"


def _next_deal_view(table: Table, person: str | None) -> Json | None:
    pending = table.next_deal
    if not (person and pending) or table.next_table:
        return None
    return {"commitment": pending.commitment, "value": pending.values.get(person)}


def _tricks_view(tricks: Tricks | None) -> Json:
    if tricks is None:
        return {"leader": None, "plays": (), "takers": (), "trick_points": (), "broken_at": None}
    return {
        "leader": tricks.leader,
        "plays": names(tricks.plays),
        "takers": tricks.takers,
        "trick_points": tricks.costs,
        "broken_at": tricks.broken_at,
    }


def _ending_view(ending: Ending, seat: int | None) -> Json:
    record, score = ending.record, ending.score
    hand = record.hand
    return {
        "number": record.number or 1,
        "pass": hand.direction,
        **_tricks_view(hand.tricks),
        "last_trick": names(hand.plays[-hand.rules.players :]),
        "points": score.points,
        "totals": score.totals,
        "moon": score.moon,
        "sun": score.sun,
        "self_played_from": ending.self_played_from,
        "commitment": record.proof and record.proof.commitment,
        "passed": () if seat is None else names(hand.passed[seat]),
        "received": () if seat is None else names(hand.received(seat)),
    }
