"""Passing, playing and taking back."""

from collections.abc import Iterator
from typing import NamedTuple

from begum.rules import Cards, RuleError, Tricks, names
from begum.table import attendance, kinds
from begum.table.change import Change
from begum.table.dealing import end_hand_if_settled
from begum.table.device_games import not_played_here
from begum.table.events.play import BY_PERSON, BY_TIMER, Moved, TookBack, choice_made
from begum.table.refusal import Refusal
from begum.table.state import Absence, Phase, Table
from begum.table.turns import BotTurn

_TIMEOUTS_BEFORE_TAKEOVER = 2


class Move(NamedTuple):
    id: str
    decision: str | None
    cards: Cards
    is_pass: bool


def make_move(change: Change, person: str, move: Move) -> None:
    """A person's move. The same move again changes nothing."""
    table = change.table
    seat = table.require_seat(person)
    cards = names(sorted(move.cards))
    resent = table.moves.matches(person, move.id, choice_made(move.decision, cards))
    if resent:
        return
    if resent is not None:
        raise Refusal("move_id_reused", "This id was already used for another move.")
    if move.decision is None or move.decision != table.decision(seat):
        raise _wrong_decision(table, seat, move.decision)
    if table.is_hurried:
        raise Refusal("stale_decision", "The round has been ended. Bots are playing out the rest.")
    if table.is_repeated:
        raise Refusal("stale_decision", "This deal may have been seen, so bots are playing it.")
    if move.is_pass != (table.phase is Phase.PASSING):
        wanted = "play one card" if move.is_pass else "pass three cards"
        raise RuleError("bad_pass", f"This decision is to {wanted}.")
    attendance.come_back(change, seat)
    change.add(Moved(seat, cards, BY_PERSON, move.id))
    end_hand_if_settled(change)


def _wrong_decision(table: Table, seat: int, decision: str | None) -> Refusal:
    if not kinds.policy(table).is_played_here:
        return not_played_here()
    if table.phase is Phase.WAITING:
        return Refusal("not_started", "The game has not started.")
    is_mine = decision is not None and decision.endswith(f"-{seat}")
    if is_mine or table.phase is Phase.OVER or table.decision(seat):
        return Refusal("stale_decision", "That decision is not open. Answer the one in your view.")
    return Refusal("not_your_turn", "It is not your turn.")


def make_bot_move(change: Change, turn: BotTurn, cards: Cards) -> None:
    """A bot's move, unless the table went on, or the seat's owner returned, while it thought."""
    if not turn.is_due(change.table, change.now):
        return
    change.add(Moved(turn.seat, names(sorted(cards)), turn.by))
    timeouts = change.table.seats[turn.seat].timeouts
    if turn.by == BY_TIMER and timeouts >= _TIMEOUTS_BEFORE_TAKEOVER:
        attendance.go_away(change, turn.seat, Absence.IDLE)
    end_hand_if_settled(change)
    attendance.end_if_deserted(change)


def may_take_back(table: Table, seat: int) -> bool:
    return next(_own_moves(table, seat), None) is not None


def last_choice(table: Table, seat: int) -> Cards:
    """The cards of the latest move that may be taken back and was not forced, if there is one."""
    choice = _last_choice(table, seat)
    return choice.cards if choice else ()


def take_back(change: Change, person: str, choice: Cards | None = None) -> None:
    """Undoes a person's last move in this hand, or their `last_choice`, and all that followed."""
    table = change.table
    seat = table.require_seat(person)
    move = next(_own_moves(table, seat), None)
    if move is None:
        message = "Only your own move of this hand can be taken back, in a game against bots alone."
        raise Refusal("not_allowed", message)
    if choice is not None:
        move = _last_choice(table, seat)
        if move is None or sorted(move.cards) != sorted(choice):
            raise Refusal("stale_decision", "That is not the last choice in your view.")
    change.add(TookBack(seat, move.at))


class _OwnMove(NamedTuple):
    cards: Cards
    at: int | None  # its place among the plays, or None for the pass


def _own_moves(table: Table, seat: int) -> Iterator[_OwnMove]:
    """The moves that a seat may take back, latest first."""
    hand, practice = table.hand, table.practice
    if hand is None or not kinds.may_take_back(table):
        return
    if tricks := hand.tricks:
        players, leaders = hand.rules.players, (tricks.leader, *tricks.takers)
        for at in reversed(range(practice.given_plays if practice else 0, len(tricks.plays))):
            if (leaders[at // players] + at) % players == seat:
                yield _OwnMove((tricks.plays[at],), at)
    if hand.passed[seat] and not (practice and seat in practice.given_passes):
        yield _OwnMove(hand.passed[seat], None)


def _last_choice(table: Table, seat: int) -> _OwnMove | None:
    played: Cards = ()
    for move in _own_moves(table, seat):
        hand = table.require_hand()
        if move.at is None or hand.tricks is None:
            return move
        played += move.cards
        if len(_before(hand.tricks, move.at).legal_plays(hand.holdings[seat] + played)) > 1:
            return move
    return None


def _before(tricks: Tricks, at: int) -> Tricks:
    """The tricks as they were before a play. Every view asks, so nothing is replayed."""
    done, place = divmod(at, tricks.rules.players)
    trick = (*tricks.finished, tricks.current)[done]
    was_broken = tricks.broken_at is not None and tricks.broken_at < at
    return tricks._replace(
        plays=tricks.plays[:at],
        finished=tricks.finished[:done],
        takers=tricks.takers[:done],
        costs=tricks.costs[:done],
        current=trick._replace(cards=trick.cards[:place]),
        broken_at=tricks.broken_at if was_broken else None,
    )
