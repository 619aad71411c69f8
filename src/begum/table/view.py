"""What each seat is shown. A view is built up from what may be known, never down from the state."""

from collections.abc import Mapping

from begum.rules import Direction, Tricks, names, points_taken
from begum.table.moves import may_take_back
from begum.table.seating import free_seats, is_admitted, may_ask
from begum.table.state import Ending, Phase, Seat, Table
from begum.table.turns import deadline

Json = dict[str, object]
Names = Mapping[str, str | None]


def room_view(table: Table, known: Names) -> Json:
    """What everyone may know that a move alone does not change."""
    return {
        "id": table.id,
        "rules": table.rules.to_json(),
        "settings": table.settings._asdict(),
        "host": _host_seat(table),
        "seats": seats_view(table, known),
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


def place_view(table: Table, seat: int | None, known: Names) -> Json:
    """What one seat, or a watcher, may know that a move alone does not change."""
    person = None if seat is None else table.seats[seat].person
    hand, pending, players = table.hand, table.next_deal, table.rules.players
    view: Json = {
        "seat": seat,
        "pass_to": None,
        "pass_from": None,
        "next_deal": None,
        "askers": [],
        "may_hint": seat is not None and table.may_hint,
        "previous": table.previous and _ending_view(table.previous, seat),
    }
    if seat is not None and hand and hand.direction is not Direction.NONE:
        view["pass_to"] = hand.direction.receiver(seat, players)
        view["pass_from"] = hand.direction.giver(seat, players)
    if person and pending and not table.next_table:
        view["next_deal"] = {"commitment": pending.commitment, "value": pending.values.get(person)}
    if person and person == table.host:
        view["askers"] = [{"id": asker, "name": known.get(asker)} for asker in table.askers]
    return view


def cards_view(table: Table, seat: int | None) -> Json:
    """A seat's own cards, and what it may do with them."""
    hand = table.hand
    if seat is None or hand is None:
        return _NO_CARDS
    holding, decision = hand.holdings[seat], table.decision(seat)
    banned = hand.tricks.banned(holding) if decision and hand.tricks else {}
    return {
        "hand": names(holding),
        "passed": names(hand.passed[seat]),
        "received": names(hand.received(seat)),
        "decision": decision,
        "legal": names([card for card in holding if card not in banned]) if decision else (),
        "why_not": {str(card): ban.code for card, ban in banned.items()},
        "may_take_back": may_take_back(table, seat),
    }


_NO_CARDS: Json = {
    "hand": (),
    "passed": (),
    "received": (),
    "decision": None,
    "legal": (),
    "why_not": {},
    "may_take_back": False,
}


def invitation_view(table: Table, person: str | None, known: Names) -> Json:
    """Enough for a stranger to decide whether to join, and no more."""
    is_open = table.phase is Phase.WAITING and not table.rated
    return {
        "id": table.id,
        "phase": table.phase,
        "rules": table.rules.to_json(),
        "settings": table.settings._asdict(),
        "host": _host_seat(table),
        "seats": [
            {"kind": _kind(table, seat), "name": known.get(seat.person or ""), "bot": seat.bot}
            for seat in table.seats
        ],
        "free": len(free_seats(table)) if is_open else 0,
        "may_ask": may_ask(table),
        "may_watch": table.may_watch,
        "seat": table.seat_of(person),
        "asked": person in table.askers or is_admitted(table, person),
        "admitted": is_admitted(table, person),
    }


def seats_view(table: Table, known: Names) -> list[Json]:
    return [
        {
            "kind": _kind(table, seat),
            "name": known.get(seat.person or ""),
            "id": seat.person,
            "bot": seat.bot,
            "away": seat.absence is not None,
            "next": seat.next_person and (known.get(seat.next_person) or True),
        }
        for seat in table.seats
    ]


def _host_seat(table: Table) -> int | None:
    return None if table.rated else table.seat_of(table.host)


def _kind(table: Table, seat: Seat) -> str:
    if seat.person:
        return "person"
    return "empty" if table.phase is Phase.WAITING and not table.rated else "bot"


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
