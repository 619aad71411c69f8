"""What the policy is shown: only what the seat on turn knows. This is the one statement of it.

There is a row for each suit, one for the table, and one for each card on offer. Rows begin as
zeros, and each `put` writes its values in order. Ranks are counted among the cards still *out*,
which are those that other seats hold, and seats from the one on turn.
"""

from typing import NamedTuple

from begum.bots.neural.seats import (
    NOBODY,
    collector,
    danger,
    lead,
    queens,
    rivalry,
    slot,
    total_now,
)
from begum.bots.neural.tallies import EXITS, LIABILITIES, LIKELY_LOSERS, LOSERS, part, tally
from begum.bots.sim import layout as at
from begum.bots.sim.bits import above, below, compilable, count, highest, put, suit_of
from begum.bots.sim.layout import Row, State
from begum.bots.sim.play import cost, partner, seat_after, taken_by_side
from begum.bots.sim.scoring import highest_total, may_end, spread

SUIT_WIDTH, TABLE_WIDTH, CARD_WIDTH = 74, 147, 64
# MISSES[14 * k + n]: the chance that one of k seats holds none of n cards dealt among them.
MISSES = tuple((1 - 1 / max(k, 1)) ** n for k in range(at.MOST_SEATS) for n in range(14))


class View(NamedTuple):
    """What several rows need."""

    seat: int
    mine: int
    out: int
    received: int
    known: int  # cards out that this seat passed
    by_suit: tuple[int, int, int, int]  # a tally of each
    tallies: int  # their sum
    may_end: bool
    collector: int
    to_come: int  # seats that play to this trick after this one
    target: int  # who gets a card that is passed, or that does not top the trick
    rivalry: float  # the target's


@compilable
def view_of(state: State) -> View:
    seat, players = state[at.TURN], state[at.PLAYERS]
    mine = state[at.HOLDING + seat]
    out = state[at.DECK] & ~state[at.GONE] & ~mine
    by_suit = (
        tally(mine & at.CLUBS, out & at.CLUBS),
        tally(mine & at.DIAMONDS, out & at.DIAMONDS),
        tally(mine & at.HEARTS, out & at.HEARTS),
        tally(mine & at.SPADES, out & at.SPADES),
    )
    received = state[at.GAVE + seat_after(state, seat, players - state[at.SHIFT])]
    target = state[at.TAKER] if state[at.PLACE] else seat
    if state[at.TO_PASS]:
        received, target = 0, seat_after(state, seat, state[at.SHIFT])
    return View(
        seat=seat,
        mine=mine,
        out=out,
        received=received,
        known=state[at.GAVE + seat] & out,
        by_suit=by_suit,
        tallies=by_suit[0] + by_suit[1] + by_suit[2] + by_suit[3],
        may_end=may_end(state),
        collector=collector(state),
        to_come=players - 1 - state[at.PLACE],
        target=target,
        rivalry=rivalry(state, target),
    )


@compilable
def describe_suit(state: State, view: View, suit: int, row: Row) -> None:
    cards = at.SUIT << 13 * suit
    mine, out, received = view.mine & cards, view.out & cards, view.received & cards
    held, unseen, found = count(mine), count(out), view.by_suit[suit]
    row[suit] = 1
    put(row, 4, (held > 0, unseen > 0, held > 1, unseen > 1, held > 2, unseen > 2))
    put(row, 10, (held > 3, unseen > 3, held > 4, unseen > 5, held > 5, unseen > 7))
    rest = mine | out
    for step in range(min(8, held + unseen)):  # who has the lowest cards
        row[16 + step] = 1 if rest & -rest & mine else -0.5
        rest &= rest - 1
    rest = mine | out
    for step in range(min(5, held + unseen)):  # and the highest
        row[24 + step] = 1 if mine >> highest(rest) & 1 else -0.5
        rest ^= 1 << highest(rest)
    rest = mine
    for step in range(min(3, held)):  # how many are out below its lowest
        row[29 + step] = count(out & (rest & -rest) - 1) * 0.25
        rest &= rest - 1
    rest = mine
    for step in range(min(2, held)):  # and above its highest
        row[32 + step] = count(out >> highest(rest)) * 0.25
        rest ^= 1 << highest(rest)
    column = put(
        row,
        34,
        (
            unseen * 0.125,
            state[at.PLACE] > 0 and cards >> state[at.BEST] & 1 > 0,
            count(received & at.LOW_CARDS),
            count(received & ~at.LOW_CARDS) * 0.5,
            part(found, LOSERS) * 0.4,
            part(found, LIKELY_LOSERS) * 0.4,
            part(found, LIABILITIES) * 0.4,
            held > 0 and part(found, LOSERS) == 0,
            held > 0 and part(found, LIKELY_LOSERS) == 0,
            held > 0 and part(found, LIABILITIES) == 0,
            part(found, EXITS),
            held > 0 and unseen == 0,
            mine & state[at.PRIZE] != 0,
            out & state[at.PRIZE] != 0,
            count(mine & at.OVER_QUEEN & state[at.PENALTIES]),
            state[at.PLAYERS] - 4,
        ),
    )
    for step in range(1, state[at.PLAYERS]):
        other = seat_after(state, view.seat, step)
        played = state[at.PLAYED + other] & cards
        latest = played & state[at.LATEST]
        height = 0.25 + count(out & latest - 1) * 0.2 if latest else 0.0
        topped = latest & (state[at.TOPPED] | state[at.LED]) != 0
        known = view.known & cards if step == state[at.SHIFT] else 0
        put(
            row,
            column + 6 * (slot(state, step) - 1),
            (
                state[at.VOID + other] & cards != 0 or unseen == 0,
                count(played) * 0.33,
                height * topped,
                height * (not topped),
                count(known) * 0.5,
                count((mine | out) & (known & -known) - 1) * 0.15 if known else 0.0,
            ),
        )


@compilable
def _describe_rules(state: State, row: Row) -> int:
    return put(
        row,
        0,
        (
            state[at.GREED + state[at.TURN]] / 100,
            state[at.PLAYERS] == 3,
            state[at.PLAYERS] == 5,
            state[at.TEAMS],
            state[at.COST + at.QUEEN_CARD] > 13,
            state[at.PENALTIES] & at.OVER_QUEEN != 0,
            state[at.NO_TRICKS_BONUS] != 0 and not state[at.TAKEN + state[at.TURN]],
            state[at.MOON] == at.OFF,
            state[at.SUN],
            state[at.MOON] > at.ADD and may_end(state),
        ),
    )


@compilable
def _describe_seat(state: State, view: View, seat: int, row: Row, column: int) -> None:
    took, played, penalties = state[at.TAKEN + seat], state[at.PLAYED + seat], state[at.PENALTIES]
    gap = (total_now(state, seat) - total_now(state, view.seat)) / state[at.MOON_WORTH]
    column = put(
        row,
        column,
        (
            count(took & at.HEARTS) * 0.15,
            took & at.QUEEN != 0,
            count(took) * 0.06,
            state[at.PLACE] > 0 and state[at.TAKER] == seat,
            rivalry(state, seat),
            danger(state, seat, 0) if view.may_end else 0.0,
            view.may_end * gap / (abs(gap) + 0.3),
        ),
    )
    # How a seat has played matters most while it may still shoot the moon.
    if view.collector in (NOBODY, seat, partner(state, seat)):
        led, thrown = played & state[at.LED], played & state[at.THROWN]
        collected = taken_by_side(state, seat) & penalties
        put(
            row,
            column,
            (
                collected != 0,
                count(collected) * 0.2,
                count(led & at.HIGH_CARDS) * 0.5,
                count(led & at.LOW_CARDS) * 0.5,
                count(thrown & at.LOW_CARDS & ~penalties),
                count(thrown & (at.HIGH_CARDS | penalties)) * 0.5,
                count(played & ~thrown & ~took & at.LOW_CARDS) * 0.3,
                count(played & took & penalties & at.HIGH_CARDS) * 0.5,
            ),
        )


@compilable
def describe_table(state: State, view: View, row: Row) -> None:
    seat, mine, out, tallies = view.seat, view.mine, view.out, view.tallies
    place, trick, taken = state[at.PLACE], state[at.TRICK], state[at.GONE] ^ state[at.TRICK]
    behind, ending = -(1 << 30), 0.0
    column = _describe_rules(state, row)
    for step in range(state[at.PLAYERS]):
        other = seat_after(state, seat, step)
        _describe_seat(state, view, other, row, column + 15 * slot(state, step))
        ending = max(ending, danger(state, other, 0) if view.may_end else 0.0)
        behind = max(behind, state[at.TOTAL + seat] - state[at.TOTAL + other])
    column += 15 * at.MOST_SEATS

    # One of: three picks of a pass; leading; following with two or more, one or none to come.
    stage = 3 if not place else 6 - min(2, view.to_come)
    row[column + (count(state[at.GAVE + seat]) if state[at.TO_PASS] else stage)] = 1
    row[column + 7 + slot(state, state[at.SHIFT])] = 1
    row[column + 11 + slot(state, state[at.SHIFT])] = view.known & at.QUEEN != 0
    column += 15
    for guards in range(5):
        row[column + guards] = count(mine & at.UNDER_QUEEN) > guards and not taken & at.QUEEN
    threat = view.collector >= 0 and view.collector != seat
    column = put(
        row,
        column + 5,
        (
            not taken and not state[at.TO_PASS] and state[at.FIRST_BAN] != 0,
            count(taken) * 0.03,
            max(0, count(taken) - 28) * 0.08,
            state[at.GONE] & state[at.BREAKERS] != 0 or not state[at.LEAD_BAN],
            mine & at.QUEEN != 0,
            out & at.QUEEN != 0,
            trick & at.QUEEN != 0,
            count(mine & at.OVER_QUEEN),
            count(out & at.OVER_QUEEN),
            count(out & at.UNDER_QUEEN) * 0.2,
            mine & state[at.OPENER] != 0,
            view.collector == NOBODY,
            threat,
            threat and mine & at.HEARTS > out & at.HEARTS,
            threat * count(taken & state[at.PENALTIES]) * 0.2,
            part(tallies, EXITS) == 0,
            part(tallies, EXITS) * 0.5,
            part(tallies, LIABILITIES) * 0.25,
            (mine | out) & state[at.PRIZE] != 0,
            count((out | trick) & at.OVER_QUEEN & state[at.PENALTIES]),
            min(2.0, behind / spread(state, highest_total(state))) * 0.5,
            ending,
            ending * lead(state, seat, 0) if view.may_end else 0.0,
        ),
    )
    if view.collector in (seat, NOBODY):
        hearts, losers = view.by_suit[2], part(tallies, LIKELY_LOSERS)
        nearness, sure = max(0.0, 1.5 - 0.2 * losers), part(hearts, LIKELY_LOSERS) == 0
        put(row, column, (nearness, sure, nearness * sure, part(hearts, LOSERS) == 0))
        for few in range(3):
            put(row, column + 4 + 2 * few, (part(tallies, LOSERS) <= few, losers <= few))
    if place:
        best = state[at.BEST]
        put(
            row,
            column + 10,
            (
                count(trick & at.HEARTS) * 0.5,
                queens(state, trick),
                count(out & above(best)) * 0.2,
                count(out & below(best)) * 0.2,
                out & above(best) == 0,
                mine & below(best) != 0,
                mine & suit_of(best) == 0,
                view.collector in (view.target, partner(state, view.target)),
                view.target == partner(state, seat),
            ),
        )


@compilable
def _outlook(state: State, view: View, best: int, reading: bool) -> tuple[float, float]:
    """The chances that `best` stands if those to come duck when they can, and that all follow.

    With `reading`, a seat holds what it was passed, and no card that would have ducked better.
    """
    if not view.to_come:
        return 1.0, 1.0
    suit, lower, higher = suit_of(best), below(best), above(best)
    holders, stands, all_follow = 0, 1.0, 1.0
    for step in range(1, state[at.PLAYERS]):
        holders += state[at.VOID + seat_after(state, view.seat, step)] & suit == 0
    for step in range(1, view.to_come + 1):
        other = seat_after(state, view.seat, step)
        may, has = view.out & suit & ~state[at.VOID + other], 0
        if reading:
            may &= ~view.known & ~state[at.SKIPPED + other]
            has = view.known if step == state[at.SHIFT] else 0
        no_under = 0.0 if has & lower else MISSES[14 * holders + count(may & lower)]
        no_over = 0.0 if has & higher else MISSES[14 * holders + count(may & higher)]
        stands *= 1 - no_under * (1 - no_over)
        all_follow *= 1 - no_under * no_over
    return stands, all_follow


@compilable
def describe_card(state: State, view: View, card: int, row: Row) -> None:
    seat, place, passing = view.seat, state[at.PLACE], state[at.TO_PASS] > 0
    bit, suit, best, trick = 1 << card, suit_of(card), state[at.BEST], state[at.TRICK] | 1 << card
    mine, out, higher, lower = view.mine & suit, view.out & suit, above(card), below(card)
    live = view.mine | view.out | trick
    under, over = count(out & lower), count(out & higher)
    throws, ducks = place > 0 and not suit >> best & 1, place > 0 and higher >> best & 1 > 0
    tops = not (passing or throws or ducks)
    stands, all_follow = _outlook(state, view, card, False) if tops else (0.0, 1.0)
    # Read from the play so far: will this card, or the one that it does not beat, take the trick?
    holds, follow = (1.0, 1.0) if passing else _outlook(state, view, card if tops else best, True)
    after = view.tallies - view.by_suit[card // 13] + tally(mine ^ bit, out)
    given = 0.0 if tops else holds * queens(state, bit)
    friendly = view.target != seat and view.target == partner(state, seat)
    put(
        row, 0, (under < 1, over < 1, under < 2, over < 2, under < 3, over < 3, under < 4, over < 4)
    )
    column = put(
        row,
        8,
        (
            card % 13 * 0.15 - 0.9,
            under * 0.2,
            over * 0.2,
            count(mine & lower) * 0.33,
            mine & lower == 0,
            mine & higher == 0,
            mine == bit,
            bit == at.QUEEN,
            bit & at.OVER_QUEEN != 0 and live & at.QUEEN != 0,
            bit & at.UNDER_QUEEN != 0 and view.out & at.QUEEN != 0,
            bit & at.HEARTS != 0,
            bit & view.received != 0,
            count(view.known & higher) * 0.5,
            count(view.known & lower) * 0.5,
            passing,
            passing and bit == state[at.OPENER],
            throws,
            ducks,
            ducks and mine & higher & below(best) == 0,
            tops,
        ),
    )
    column = put(
        row,
        column,
        (
            stands,
            stands * (1 - all_follow),
            stands * (1 - all_follow) * (view.out & at.QUEEN != 0) * 2,
            stands * min(13 * queens(state, trick & state[at.PENALTIES]), 6.0) * 0.4,
            stands * (trick & at.QUEEN != 0) * 2,
            (1 - stands) * (bit == at.QUEEN) * 2,
            stands * (part(after, EXITS) == 0),
            part(view.tallies, EXITS) - part(after, EXITS),
            part(view.tallies, LIABILITIES) - part(after, LIABILITIES),
            tops * holds,
            tops * holds * (1 - follow),
            (1 - 2 * stands) * queens(state, bit & ~at.QUEEN) * 3,
            stands * queens(state, state[at.TRICK] & ~at.QUEEN) * 3,
            stands * count(out & lower & at.OVER_QUEEN & state[at.PENALTIES]),
            bit == state[at.PRIZE],
            live & lower & state[at.PRIZE] != 0,
            tops * holds * (trick & state[at.PRIZE] != 0) * 2,
            stands * (state[at.NO_TRICKS_BONUS] != 0 and not state[at.TAKEN + seat]),
            given * 2,
            given * 2 * view.rivalry,
            given * 3 * friendly,
            friendly * (card % 13 * 0.15 - 0.9 if passing else stands),
        ),
    )
    if view.may_end and not passing:
        taker, points = seat if tops else view.target, cost(state, trick)
        near = danger(state, taker, points)
        stake = holds * lead(state, taker, points)
        put(row, column, (stake * (near == 1) * 2, stake * near, stake))
    scoring = trick & state[at.PENALTIES] != 0 and not passing
    if view.collector in (seat, NOBODY):
        nearness = 2 / (1 + part(after, LIKELY_LOSERS))
        put(
            row,
            column + 3,
            (
                stands * (part(after, LOSERS) == 0),
                stands * nearness,
                stands * nearness * scoring,
                (1 - stands) * nearness * (not scoring),
                (1 - stands) * nearness * scoring,
                nearness * (part(view.tallies, LOSERS) - part(after, LOSERS)),
                nearness * (part(view.tallies, LIKELY_LOSERS) - part(after, LIKELY_LOSERS)),
            ),
        )
    elif view.collector >= 0:
        has_played = (view.collector - seat) % state[at.PLAYERS] > view.to_come
        beaten = has_played and view.collector not in (view.target, partner(state, view.target))
        stops, is_top = 1.0 if beaten else stands, over == 0 and mine & higher == 0
        wasted = is_top * (suit == at.HEARTS) * (1 - scoring * stops)
        put(row, column + 10, (scoring * stops, scoring * (1 - stops), is_top, wasted))
