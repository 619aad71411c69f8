"""The rules of passing and playing, on one state."""

from begum.bots.sim import layout as at
from begum.bots.sim.bits import above, below, compilable, lowest, suit_of
from begum.bots.sim.layout import State


@compilable
def cost(state: State, cards: int) -> int:
    total, cards = 0, cards & (state[at.PENALTIES] | state[at.PRIZE])
    while cards:
        total += state[at.COST + lowest(cards)]
        cards &= cards - 1
    return total


@compilable
def seat_after(state: State, seat: int, steps: int) -> int:
    """That many seats to the left, at most once round the table."""
    players: int = state[at.PLAYERS]
    return seat + steps if seat + steps < players else seat + steps - players


@compilable
def partner(state: State, seat: int) -> int:
    """The seat itself, if it plays alone."""
    return seat ^ 2 if state[at.TEAMS] else seat


@compilable
def taken_by_side(state: State, seat: int) -> int:
    taken: int = state[at.TAKEN + seat] | state[at.TAKEN + partner(state, seat)]
    return taken


@compilable
def legal(state: State) -> int:
    holding: int = state[at.HOLDING + state[at.TURN]]
    if state[at.TO_PASS]:
        return holding
    allowed = holding
    if state[at.PLACE]:
        allowed &= suit_of(state[at.BEST])
        if state[at.GONE] == state[at.TRICK] and not allowed:
            allowed = holding & ~state[at.FIRST_BAN]
    elif not state[at.GONE]:
        allowed &= state[at.OPENINGS]
    elif not state[at.GONE] & state[at.BREAKERS]:
        allowed &= ~state[at.LEAD_BAN]
        if not allowed & ~state[at.SPARED]:
            allowed = holding
    return allowed if allowed else holding


@compilable
def choices(state: State) -> int:
    """The legal cards, less each that is no different from the next higher one."""
    cards = legal(state)
    if state[at.TO_PASS]:
        return cards
    live = state[at.DECK] & ~state[at.GONE]
    if state[at.PLACE]:
        live |= 1 << state[at.BEST]
    rest = cards
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        higher = live & above(card)
        if higher & -higher & rest and state[at.COST + card] == state[at.COST + lowest(higher)]:
            cards ^= 1 << card
    return cards


@compilable
def begin(state: State) -> None:
    """Give the lead to the holder of the lowest club."""
    for seat in range(state[at.PLAYERS]):
        if state[at.HOLDING + seat] & state[at.OPENER]:
            state[at.TURN] = seat


@compilable
def play(state: State, card: int) -> None:
    """The seat on turn plays this card, or adds it to its pass."""
    seat, players, bit = state[at.TURN], state[at.PLAYERS], 1 << card
    following = seat_after(state, seat, 1)
    state[at.HOLDING + seat] ^= bit
    if state[at.TO_PASS]:
        state[at.GAVE + seat] |= bit
        state[at.TO_PASS] -= 1
        if not state[at.TO_PASS]:
            for giver in range(players):
                state[at.HOLDING + (giver + state[at.SHIFT]) % players] |= state[at.GAVE + giver]
            begin(state)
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
        state[at.SCORED + state[at.TAKER]] += cost(state, state[at.TRICK])
        state[at.TURN] = state[at.TAKER]
        state[at.TRICKS] += 1
        state[at.TRICK] = state[at.PLACE] = 0


@compilable
def is_settled(state: State) -> bool:
    """Whether no card still to be played can change the score."""
    return not state[at.AT_STAKE] & ~(state[at.GONE] ^ state[at.TRICK])
