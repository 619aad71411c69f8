"""The chance that a card takes a trick, from the number of cards out."""

from functools import cache
from math import comb


@cache
def chance_to_take(under: int, over: int, to_play: int, followers: int) -> float:
    """Return the chance that a card stays on top when everyone after it ducks if they can.

    `under` and `over` cards of its suit lie at random among `followers` seats, of which
    `to_play` have yet to play. It loses only to a seat with a higher card and no lower one.
    """
    if not over or not to_play:
        return 1.0
    done = followers - to_play
    chance = 0.0
    for duckers in range(to_play + 1):
        # By inclusion and exclusion: just these seats, of those to play, have a lower card.
        all_can_duck = sum(
            (-1) ** bare * comb(duckers, bare) * ((done + duckers - bare) / followers) ** under
            for bare in range(duckers + 1)
        )
        chance += comb(to_play, duckers) * all_can_duck * ((done + duckers) / followers) ** over
    return chance


@cache
def chance_of_void(out: int, followers: int, tricks_left: int) -> float:
    """Return the chance that one given follower has none of a suit's cards that are out."""
    slots = followers * tricks_left
    if out > slots - tricks_left:
        return 0.0
    return comb(slots - tricks_left, out) / comb(slots, out)
