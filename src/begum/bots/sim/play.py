"""The rules of passing, playing and scoring, on one state."""

from begum.bots.sim import layout as at
from begum.bots.sim.bits import above, below, count, lowest, suit_of
from begum.bots.sim.compiled import compiled, inner
from begum.bots.sim.layout import Ints


@compiled
def legal(state: Ints, params: Ints) -> int:
    holding: int = state[at.HOLDING + state[at.TURN]]
    if state[at.TO_PASS]:
        return holding
    allowed = holding
    if state[at.PLACE]:
        allowed &= suit_of(state[at.BEST])
        if state[at.GONE] == state[at.TRICK] and not allowed:
            allowed = holding & ~params[at.FIRST_BAN]
    elif not state[at.GONE]:
        allowed &= params[at.OPENINGS]
    elif not state[at.GONE] & params[at.BREAKERS]:
        allowed &= ~params[at.LEAD_BAN]
        if not allowed & ~params[at.SPARED]:
            allowed = holding
    return allowed if allowed else holding


@compiled
def choices(state: Ints, params: Ints) -> int:
    """The legal cards, less each that is no different from the next higher one."""
    cards = legal(state, params)
    if state[at.TO_PASS]:
        return cards
    live = params[at.DECK] & ~state[at.GONE]
    if state[at.PLACE]:
        live |= 1 << state[at.BEST]
    rest = cards
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        higher = live & above(card)
        if higher & -higher & rest and params[at.COST + card] == params[at.COST + lowest(higher)]:
            cards ^= 1 << card
    return cards


@compiled
def begin(state: Ints, params: Ints) -> None:
    """Give the lead to the holder of the lowest club."""
    for seat in range(params[at.PLAYERS]):
        if state[at.HOLDING + seat] & params[at.OPENER]:
            state[at.TURN] = seat


@compiled
def play(state: Ints, params: Ints, card: int) -> None:
    """The seat on turn plays this card, or adds it to its pass."""
    seat, players, bit = state[at.TURN], params[at.PLAYERS], 1 << card
    following = seat + 1 if seat + 1 < players else 0
    state[at.HOLDING + seat] ^= bit
    if state[at.TO_PASS]:
        state[at.GAVE + seat] |= bit
        state[at.TO_PASS] -= 1
        if not state[at.TO_PASS]:
            for giver in range(players):
                state[at.HOLDING + (giver + state[at.SHIFT]) % players] |= state[at.GAVE + giver]
            begin(state, params)
        elif state[at.TO_PASS] % 3 == 0:
            state[at.TURN] = following
        return

    suit = suit_of(card)
    state[at.LATEST] = state[at.LATEST] & ~(state[at.PLAYED + seat] & suit) | bit
    state[at.PLAYED + seat] |= bit
    state[at.GONE] |= bit
    state[at.TRICK] |= bit
    if state[at.PLACE]:
        # Masks of all ones or all zeros stand in for branches that are too random to foresee.
        best = state[at.BEST]
        follows = -(suit >> best & 1)
        tops = follows & -(card > best)
        state[at.THROWN] |= bit & ~follows
        state[at.VOID + seat] |= suit_of(best) & ~follows
        state[at.TOPPED] |= bit & tops
        state[at.SPURNED + seat] |= below(best) & tops
        state[at.SKIPPED + seat] |= above(card) & below(best)
        state[at.BEST] += (card - best) & tops
        state[at.TAKER] += (seat - state[at.TAKER]) & tops
    else:
        state[at.LED] |= bit
        state[at.BEST], state[at.TAKER] = card, seat
    state[at.PLACE] += 1
    state[at.TURN] = following
    if state[at.PLACE] == players:
        state[at.TAKEN + state[at.TAKER]] |= state[at.TRICK]
        state[at.TURN] = state[at.TAKER]
        state[at.TRICK] = state[at.PLACE] = 0


@inner
def is_settled(state: Ints, params: Ints) -> bool:
    """Whether no card still to be played can change the score."""
    return not params[at.AT_STAKE] & ~(state[at.GONE] ^ state[at.TRICK])


@inner
def cost(cards: int, params: Ints) -> int:
    total = 0
    while cards:
        total += params[at.COST + lowest(cards)]
        cards &= cards - 1
    return total


@inner
def taken_by_side(state: Ints, params: Ints, seat: int) -> int:
    taken: int = state[at.TAKEN + seat]
    if params[at.TEAMS]:
        taken |= state[at.TAKEN + (seat ^ 2)]
    return taken


@compiled
def score(state: Ints, params: Ints, points: Ints) -> int:
    """Write each seat's points, with a moon added to the others. Return that moon's worth, or 0."""
    moon = 0
    for seat in range(params[at.PLAYERS]):
        taken = taken_by_side(state, params, seat)
        if not params[at.PENALTIES] & ~taken:
            moon = params[at.MOON_WORTH] * (2 if params[at.SUN] and taken == params[at.DECK] else 1)
    for seat in range(params[at.PLAYERS]):
        taken = taken_by_side(state, params, seat)
        if moon:
            shot = count(taken & params[at.PENALTIES]) > 0
            points[seat] = cost(taken & ~params[at.PENALTIES], params) + (0 if shot else moon)
        else:
            idle = int(state[at.TAKEN + seat] == 0)
            if params[at.TEAMS]:
                idle += int(state[at.TAKEN + (seat ^ 2)] == 0)
            points[seat] = (
                cost(taken & params[at.AT_STAKE], params) + idle * params[at.NO_TRICKS_BONUS]
            )
    return moon
