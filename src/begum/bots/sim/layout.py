"""The columns of a state and of the params, and the sets of cards that have names."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

# A state. Some columns begin a run, with a set of cards for each seat: `state[HOLDING + seat]`.
HOLDING = 0
TAKEN = 5
PLAYED = 10
VOID = 15  # whole suits that the seat has failed to follow
GAVE = 20
GONE = 25  # every card played, this trick's too
TRICK = 26  # the cards of this trick
BEST = 27  # the card that is taking it
TAKER = 28
TURN = 29
PLACE = 30  # how many have played to this trick
SHIFT = 31  # the receiver of a pass sits this many seats to the left; 0 if there is no pass
TO_PASS = 32  # cards still to be passed: the seats pick theirs in turn, one card at a time
LED = 33  # cards that were led
THROWN = 34  # cards that did not follow suit
TOPPED = 35  # cards that followed suit and beat the trick so far
LATEST = 36  # each seat's latest card of each suit
SKIPPED = 37  # for each seat: cards that would have ducked a trick, and higher than it played
SPURNED = 42  # for each seat: cards that would have ducked a trick which it topped
STATE_SIZE = 47

# The params of a rule set.
PLAYERS = 0
DECK = 1
OPENER = 2  # the card whose holder leads first, as a set
OPENINGS = 3  # what may be led first
FIRST_BAN = 4  # what may not be thrown on the first trick
LEAD_BAN = 5  # what may not be led before hearts are broken
BREAKERS = 6
SPARED = 7  # a leader with nothing else but these is freed from the ban
PENALTIES = 8
AT_STAKE = 9  # the score is settled once all of these have been taken
TEAMS = 10
NO_TRICKS_BONUS = 11
MOON_WORTH = 12  # 0 if there are no moons
SUN = 13
COST = 14  # `params[COST + card]`
PARAMS_SIZE = COST + 52

SUIT = (1 << 13) - 1
CLUBS, DIAMONDS, HEARTS, SPADES = (SUIT << 13 * suit for suit in range(4))
QUEEN_CARD = 49
QUEEN = 1 << QUEEN_CARD
POINTS = HEARTS | QUEEN  # of the standard game
OVER_QUEEN = QUEEN << 1 | QUEEN << 2
UNDER_QUEEN = SPADES & (QUEEN - 1)
TWOS = 1 | 1 << 13 | 1 << 26 | 1 << 39
LOW_CARDS = TWOS * 0b11111  # two to six
HIGH_CARDS = TWOS * 0b1111 << 9  # jack to ace
