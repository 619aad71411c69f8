"""A game that is played on a device. Its table takes finished hands, and nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from begum.rules import QUEEN_OF_SPADES, Hand, Record, Rules, names
from begum.table import standings
from begum.table.change import Change
from begum.table.events.device import DeviceReported, HandUploaded, OnDevice
from begum.table.events.play import EndedEarly
from begum.table.events.seating import Opened, Seated
from begum.table.refusal import Refusal
from begum.table.state import Ending, Phase, Settings, Table


class SentHand(NamedTuple):
    hand: Hand  # finished
    totals: tuple[int, ...] | None  # before it, as the device has them


class Upload(NamedTuple):
    """A run of a game's hands, each legal by itself."""

    rules: Rules
    seat: int
    bots: Sequence[str]  # a level for each seat
    first: int  # the number of the first of `hands`
    hands: Sequence[SentHand]
    assisted: bool
    given_up: bool  # after the last of `hands`


def not_played_here() -> Refusal:
    return Refusal("not_allowed", "This game is played on a device. Here it is only replayed.")


def open_game(change: Change, person: str, key: str, upload: Upload) -> None:
    change.add(Opened(upload.rules.to_json(), Settings().to_event(), list(upload.bots)))
    change.add(Seated(upload.seat, person))
    change.add(OnDevice(key))
    catch_up(change, person, upload)


def catch_up(change: Change, person: str, upload: Upload) -> None:
    """Adds what is new in an upload. One that is old or repeated changes nothing."""
    before = change.table
    if (before.rules, before.require_seat(person)) != (upload.rules, upload.seat):
        raise _differs("This game was first sent with other rules, or from another seat.")
    if upload.first > before.number + 1:
        if before.phase is Phase.OVER:
            raise _after_the_end(before)
        message = f"Hand {before.number + 1} of this game has not been sent. Send it first."
        raise Refusal("hands_missing", message)
    for number, sent in enumerate(upload.hands, upload.first):
        _take_hand(change, number, sent)
    if upload.given_up:
        _give_up(change, upload.seat, upload.first + len(upload.hands) - 1)
    if before.phase is not Phase.OVER:
        _take_report(change, upload, is_latest=change.table is not before)


def _take_hand(change: Change, number: int, sent: SentHand) -> None:
    table = change.table
    assert table.device
    if number <= table.number:
        if _written(sent.hand) != table.device.hands[number - 1]:
            raise _differs(f"Hand {number} of this game was first sent with other cards.")
    elif table.phase is Phase.OVER:
        raise _after_the_end(table)
    totals = table.sheet[number - 2].totals if number > 1 else (0,) * table.rules.players
    if sent.totals not in (None, totals):
        message = f"Hand {number}: the hands before it give the totals {list(totals)}."
        raise Refusal("bad_record", message)
    if number > table.number:
        _score(change, Record(sent.hand, number, totals))


def _score(change: Change, record: Record) -> None:
    table, tricks, score = change.table, record.hand.tricks, record.score
    assert tricks and score
    points, totals, winners, moon = map(
        list, (score.points, score.totals, score.winners, score.moon)
    )
    queen_taker = tricks.takers[tricks.plays.index(QUEEN_OF_SPADES) // table.rules.players]
    places = standings.places(table.rules, totals) if winners else None
    cards = _written(record.hand)
    change.add(HandUploaded(cards, points, totals, winners, moon, score.sun, queen_taker, places))
    change.endings.append(Ending(record, score, table.people, None))


def _give_up(change: Change, seat: int, after_hands: int) -> None:
    table = change.table
    if after_hands < table.number:
        raise _differs(f"This game went on after hand {after_hands}, so it was not given up there.")
    if table.phase is not Phase.OVER:
        places = standings.places(table.rules, table.totals, table.rules.side(seat))
        change.add(EndedEarly(places, [seat]))
    elif not table.standings.left:
        raise _after_the_end(table)


def _take_report(change: Change, upload: Upload, is_latest: bool) -> None:
    """A tab that is behind can undo neither the mark of a take-back nor a change of level."""
    table = change.table
    known = DeviceReported([seat.bot for seat in table.seats], table.assisted)
    bots = list(upload.bots) if is_latest else known.bots
    if (report := DeviceReported(bots, table.assisted or upload.assisted)) != known:
        change.add(report)


def _written(hand: Hand) -> str:
    return "/".join(" ".join(names(cards)) for cards in (*hand.dealt, *hand.passed, hand.plays))


def _after_the_end(table: Table) -> Refusal:
    return _differs(f"This game ended after hand {table.number}. Nothing can follow that.")


def _differs(message: str) -> Refusal:
    return Refusal("game_differs", message)
