"""What is due at a table without anyone asking: bots' turns and deadlines."""

from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple, get_args

from begum.rules import Cards, Position, Rules
from begum.table import attendance, kinds
from begum.table.change import CLOCK_SLACK, Change
from begum.table.dealing import deal
from begum.table.events.play import BY_BOT, BY_TIMER, ClockRestarted
from begum.table.state import Absence, Phase, Table

COVERING_LEVEL = "medium"
Timer = Literal[15, 30, 60]  # seconds for a move
TIMERS = get_args(Timer)
_PASS_TIME_FACTOR = 2
# Seconds for the browser to show what came before a decision.
_ALLOWANCE = 4
_ALLOWANCE_AFTER_DEAL = 12
LONGEST_WAIT = _ALLOWANCE_AFTER_DEAL + max(TIMERS) * _PASS_TIME_FACTOR


class BotTurn(NamedTuple):
    seat: int
    decision: str | None
    level: str
    by: str

    def is_due(self, table: Table, now: float) -> bool:
        return self in bot_turns(table, now)


def deadline(table: Table) -> float | None:
    """When the people who are being waited for run out of time."""
    timer, hand = table.settings.timer, table.hand
    if timer is None or hand is None:
        return None
    if table.is_deserted or not any(_is_timed(table, seat) for seat in table.deciders):
        return None
    is_passing = table.phase is Phase.PASSING
    is_first = is_passing or (not hand.passed[0] and len(hand.plays) < table.rules.players)
    allowance = _ALLOWANCE_AFTER_DEAL if is_first else _ALLOWANCE
    return table.asked_at + allowance + timer * (_PASS_TIME_FACTOR if is_passing else 1)


def bot_turns(table: Table, now: float) -> list[BotTurn]:
    turns = []
    for seat in table.deciders:
        if _is_played_by_bot(table, seat):
            if not _is_paused(table):
                turns.append(BotTurn(seat, table.decision(seat), _level(table, seat), BY_BOT))
        elif (end := deadline(table)) is not None and end <= now and _is_timed(table, seat):
            turns.append(BotTurn(seat, table.decision(seat), COVERING_LEVEL, BY_TIMER))
    return turns


def due_at(table: Table) -> float | None:
    """When the server next has to act at this table of its own accord."""
    if table.is_deserted and not kinds.policy(table).plays_on:
        return table.changed_at if attendance.must_end(table) else None
    if table.phase is Phase.WAITING:
        return table.starts_by
    has_no_clock = table.settings.timer is None and not table.is_left_to_bots
    if has_no_clock and all(seat.person and not seat.absence for seat in table.seats):
        return None  # the commonest table, and asked about at every move
    return table.changed_at if bot_turns(table, table.asked_at) else deadline(table)


def position_of(table: Table, seat: int) -> Position:
    """What `seat` may know: all that a bot or the coach is given."""
    position = Position.of(table.require_hand(), seat, table.number, table.totals)
    return hand_alone(position) if kinds.policy(table).is_duplicate else position


def hand_alone(position: Position) -> Position:
    """With no totals and no end in sight, so that the same cards are met alike at every table."""
    rules = Rules.parse(position.rules.to_json() | {"hands": None})
    return replace(position, rules=rules, totals=(0,) * rules.players)


def bot_seed(table: Table, chance: Random) -> int:
    """Where others play the same deals, a bot's choice follows from its position alone."""
    return 0 if kinds.policy(table).is_duplicate else chance.getrandbits(32)


def scripted_play(table: Table) -> Cards:
    """The card that a lesson has planned for the bot to play, if there is one."""
    if not table.practice:
        return ()
    legal = table.require_hand().legal_plays()
    return tuple(card for card in table.practice.script if card in legal)[:1]


def _needs_new_clock(table: Table, up_since: float, now: float) -> bool:
    # `up_since` may be ahead too, and a new clock must always put an end to the need for one.
    is_sound = min(up_since, now) <= table.asked_at <= now + CLOCK_SLACK
    return not is_sound and deadline(table) is not None


def _starts(table: Table, now: float) -> bool:
    return (
        table.starts_by is not None and not table.opened_at - CLOCK_SLACK <= now < table.starts_by
    )


def needs_keeping(table: Table, up_since: float, now: float) -> bool:
    """Whether `keep_time` has anything to do."""
    return (
        _starts(table, now) or attendance.must_end(table) or _needs_new_clock(table, up_since, now)
    )


def keep_time(change: Change, up_since: float) -> None:
    """Starts a matched table, and gives a decision a new clock after an outage or a step back."""
    attendance.end_if_deserted(change)
    table = change.table
    if _starts(table, change.now):
        deal(change)
    elif _needs_new_clock(table, up_since, change.now):
        change.add(ClockRestarted())


def _is_played_by_bot(table: Table, seat: int) -> bool:
    if table.seats[seat].person is None or table.is_left_to_bots:
        return True
    return table.seats[seat].absence is not None and kinds.policy(table).is_covered


def _is_timed(table: Table, number: int) -> bool:
    seat = table.seats[number]
    is_waited_for = (seat.is_missing or seat.is_held) and kinds.waits(table)
    return not (is_waited_for or _is_played_by_bot(table, number))


def _is_paused(table: Table) -> bool:
    """With no timer, bots do not finish a game that someone was only cut off from."""
    if table.attending or table.settings.timer or kinds.policy(table).plays_on:
        return False
    return any(seat.absence is Absence.GONE for seat in table.seats)


def _level(table: Table, seat: int) -> str:
    # Nobody gains a strong stand-in by leaving, and no bot weakens because someone has left.
    return COVERING_LEVEL if table.people[seat] else table.seats[seat].bot
