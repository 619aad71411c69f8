"""Passing, playing and taking back."""

from typing import NamedTuple

from begum.rules import Cards, RuleError, names
from begum.table import attendance, kinds
from begum.table.change import Change
from begum.table.dealing import end_hand_if_settled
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
    if move.is_pass != (table.phase is Phase.PASSING):
        wanted = "play one card" if move.is_pass else "pass three cards"
        raise RuleError("bad_pass", f"This decision is to {wanted}.")
    attendance.come_back(change, seat)
    change.add(Moved(seat, cards, BY_PERSON, move.id))
    end_hand_if_settled(change)


def _wrong_decision(table: Table, seat: int, decision: str | None) -> Refusal:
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
    hand = table.hand
    if hand is None or not kinds.may_take_back(table):
        return False
    return bool(hand.passed[seat]) or len(hand.holdings[seat]) < table.rules.hand_size


def take_back(change: Change, person: str) -> None:
    """Undoes a person's last move in this hand, and all that the bots played after it."""
    table = change.table
    seat = table.require_seat(person)
    if not may_take_back(table, seat):
        message = "A move of this hand can be taken back only in a private game against bots."
        raise Refusal("not_allowed", message)
    tricks = table.require_hand().tricks
    played = (*tricks.finished, tricks.current) if tricks else ()
    movers = [mover for trick in played for mover, _ in trick.plays]
    mine = [place for place, mover in enumerate(movers) if mover == seat]
    change.add(TookBack(seat, mine[-1] if mine else None))
