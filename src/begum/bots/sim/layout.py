"""The columns of a state, and the sets of cards that have names."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
# A list in plain Python, and a row of an array in compiled code.
State = list[int] | Ints
Row = list[float] | NDArray[np.floating[Any]]

MOST_SEATS = 5

# The hand. Some columns begin a run, with an entry for each seat: `state[HOLDING + seat]`.
HOLDING = 0
TAKEN = 5
PLAYED = 10
VOID = 15  # whole suits that the seat has failed to follow
GAVE = 20
SKIPPED = 25  # cards that would have ducked a trick, and higher than it played
SPURNED = 30  # cards that would have ducked a trick which it topped
SCORED = 35  # the points of the cards that it has taken
GONE = 40  # every card played, this trick's too
TRICK = 41  # the cards of this trick
BEST = 42  # the card that is taking it
TAKER = 43
TURN = 44
PLACE = 45  # how many have played to this trick
TRICKS = 46  # how many are finished
SHIFT = 47  # the receiver of a pass sits this many seats to the left; 0 if there is no pass
TO_PASS = 48  # cards still to be passed: the seats pick theirs in turn, one card at a time
LED = 49  # cards that were led
THROWN = 50  # cards that did not follow suit
TOPPED = 51  # cards that followed suit and beat the trick so far
LATEST = 52  # each seat's latest card of each suit

# The game.
TOTAL = 53  # a run: before this hand
GREED = 58  # a run: from 0 to 100, how much the seat wants the moon. Only training sets it.
TARGET = 63  # 0 if the game lasts a fixed number of hands
HANDS_LEFT = 64  # of that number, after this one
HALVES = 65
SHARES_TIE = 66

# The rules of the hand.
PLAYERS = 67
DECK = 68
OPENER = 69  # the card whose holder leads first, as a set
OPENINGS = 70  # what may be led first
FIRST_BAN = 71  # what may not be thrown on the first trick
LEAD_BAN = 72  # what may not be led before hearts are broken
BREAKERS = 73
SPARED = 74  # a leader with nothing else but these is freed from the ban
PENALTIES = 75
PRIZE = 76  # the jack of diamonds, as a set, where it scores
AT_STAKE = 77  # the score is settled once all of these have been taken
TEAMS = 78
NO_TRICKS_BONUS = 79
MOON_WORTH = 80  # the sum of the penalties, even if there are no moons
MOON = 81  # one of MOONS
SUN = 82
COST = 83  # `state[COST + card]`
STATE_SIZE = COST + 52

MOONS = ("off", "add", "subtract", "auto")
OFF, ADD, SUBTRACT, AUTO = range(4)

SUIT = (1 << 13) - 1
CLUBS, DIAMONDS, HEARTS, SPADES = (SUIT << 13 * suit for suit in range(4))
QUEEN_CARD = 49
QUEEN = 1 << QUEEN_CARD
OVER_QUEEN = QUEEN << 1 | QUEEN << 2
UNDER_QUEEN = SPADES & (QUEEN - 1)
TWOS = 1 | 1 << 13 | 1 << 26 | 1 << 39
LOW_CARDS = TWOS * 0b11111  # two to six
HIGH_CARDS = TWOS * 0b1111 << 9  # jack to ace
