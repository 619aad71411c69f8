"""What each fact's sentence claims is held to the deals that fit the position.

Late in a hand that is all of them. Earlier there are too many, so "always" is held to the real one.
`BEGUM_REASON_HANDS=3000` runs the long form.
"""

import os
from collections import defaultdict
from functools import cached_property
from itertools import permutations
from random import Random

import pytest

from begum.coach.explanations import PROMISES
from begum.coach.reasons import facts_for
from begum.coach.reasons.trick_facts import TrickFacts
from begum.coach.wording import FACTS
from begum.rules import (
    JACK_OF_DIAMONDS,
    PRESETS,
    QUEEN_OF_SPADES,
    Card,
    Position,
    Record,
    Rules,
    parse_cards,
    points_taken,
)
from tests.bots.hands import moments, totals_near_the_end
from tests.coach.worlds import all_worlds, endings, unseen
from tests.harness.hands import random_hand

RULE_SETS = [
    *PRESETS.values(),
    Rules(teams=True, jack_of_diamonds=True, scoring="black_maria"),
    Rules(moon="off", must_break_hearts=False, points_on_first_trick=True, no_tricks_bonus=True),
    Rules(players=3, exact_target_halves=True, opening="any_club", jack_of_diamonds=True),
]
HANDS = int(os.environ.get("BEGUM_REASON_HANDS", "330"))
CASES_A_FACT = HANDS // 15  # of each: late, and earlier
MOST_UNSEEN = 9
HIGH_SPADES = set(parse_cards("QS KS AS"))


class Case:
    def __init__(self, hand, position, best=(), worse=(), reason=None):
        self.hand, self.position, self.rules = hand, position, position.rules
        self.seat, self.side = position.seat, position.rules.side(position.seat)
        self.best, self.worse, self.reason = best, worse, reason or {}
        self.card, self.other = (best or [None])[0], (worse or [None])[0]
        self.named = Card.parse(self.reason["card"]) if "card" in self.reason else None
        self.holding, self.hidden = position.holding, unseen(position)
        self.table = hand.tricks.current.cards if hand.tricks else ()
        self.is_late = len(self.hidden) <= MOST_UNSEEN

    @cached_property
    def worlds(self):
        return all_worlds(self.hand, self.position) if self.is_late else [self.hand.holdings]

    def always(self, card, claim):
        return all(map(claim, endings(self.position, self.worlds, card)))

    def could(self, card, claim):
        return not self.is_late or any(map(claim, endings(self.position, self.worlds, card)))

    def mine(self, trick):
        return trick.taker == self.seat

    def not_mine(self, trick):
        return trick.taker != self.seat

    def worth(self, *cards):
        return sum(self.rules.card_points.get(card, 0) for card in cards)

    def has_penalty(self, trick):
        return any(card in self.rules.penalties for card in trick.cards)

    def scorers(self):
        taken = self.hand.tricks.taken
        return {seat for seat in self.rules.seats if self.rules.penalties.keys() & set(taken(seat))}

    def on_top(self, card):
        tricks = self.hand.tricks.after(card)
        return self.mine(tricks.current if tricks.current.cards else tricks.finished[-1])


@pytest.fixture(scope="module")
def positions():
    found = []
    for seed in range(HANDS):
        rules, number = RULE_SETS[seed % len(RULE_SETS)], 1 + seed % 4
        hand = random_hand(seed, rules, rules.direction(number))
        for each in moments(Record(hand, number, totals_near_the_end(seed, rules))):
            if seed % 5 == 0 or len(unseen(each[1])) <= MOST_UNSEEN:
                found.append(each)
    return found


@pytest.fixture(scope="module")
def cases(positions):
    """By code and lateness: facts that were given for pairs of choices."""
    chance, found = Random(1), defaultdict(list)
    for hand, position in positions:
        if position.must_pass:
            high = sorted(position.dealt, key=lambda card: card.rank)[-5:]
            choices = [tuple(chance.sample(cards, 3)) for cards in (high, high, position.dealt)]
        else:
            choices = [(card,) for card in position.legal_plays()]
        pairs = list(permutations(choices, 2))
        for best, worse in chance.sample(pairs, min(len(pairs), 3)):
            for reason in facts_for(position, best, worse):
                case = Case(hand, position, best, worse, reason)
                found[reason["code"], case.is_late].append(case)
    return {key: chance.sample(each, min(len(each), CASES_A_FACT)) for key, each in found.items()}


def of_suit(cards, suit):
    return [card for card in cards if str(card)[1] == suit]


def guards(cards):
    return sum(card.rank < 12 for card in of_suit(cards, "S"))


def rival_has_every_penalty(case):
    seat = case.reason["seat"]
    return case.rules.moon != "off" and case.scorers() == {seat} and seat not in case.side


def ends_the_game(case):
    def loses(trick):
        taken, side = points_taken(case.hand.tricks), case.rules.side(trick.taker)
        standing = [
            case.position.totals[seat] + taken[seat] + (seat in side) * known
            for seat in case.rules.seats
        ]
        is_over = standing[trick.taker] >= case.rules.target
        return (
            trick.taker == case.reason["seat"] and is_over and standing[case.seat] > min(standing)
        )

    known = case.worth(*case.table, case.other)
    is_milder = case.worth(case.card) < case.worth(case.other)
    return case.named == case.other and is_milder and case.could(case.other, loses)


def could_be_thrown_on(case):
    def is_thrown_on(trick):
        return case.mine(trick) and dict(trick.plays)[seat] in case.rules.penalties

    seat, suit = case.reason["seat"], case.reason["suit"]
    return (
        seat not in (*case.side, *dict(case.hand.tricks.current.plays))
        and of_suit([case.other], suit)
        and not any(of_suit(world[seat], suit) for world in case.worlds)
        and case.could(case.other, is_thrown_on)
    )


CLAIMS = {
    "unguarded_spade": lambda case: (
        case.named in HIGH_SPADES & set(case.best) - set(case.worse)
        and case.reason["guards"] == guards(case.holding) <= 3
    ),
    "guarded_queen": lambda case: (
        QUEEN_OF_SPADES in set(case.worse) - set(case.best)
        and guards(set(case.holding) - set(case.best)) >= 4
    ),
    "keeps_guard": lambda case: (
        case.named in HIGH_SPADES & set(case.holding) - set(case.worse)
        and case.named not in case.best
        and guards(case.worse) > guards(case.best) == 0
    ),
    "keeps_low_spades": lambda case: guards(case.worse) > guards(case.best) == 0,
    "keeps_low_card": lambda case: (
        case.other.rank < case.card.rank
        and any(out > case.other for out in of_suit(case.hidden, str(case.other)[1]))
    ),
    "high_hearts": lambda case: set(of_suit(case.holding, "H")[-2:]) <= set(case.best),
    "makes_void": lambda case: (
        set() < set(of_suit(case.holding, case.reason["suit"])) <= set(case.best)
        and of_suit(case.hidden, case.reason["suit"])
    ),
    "keeps_exit": lambda case: (
        (out := of_suit(case.hidden, str(case.other)[1])) and min(out) > case.other
    ),
    "stops_moon": lambda case: (
        rival_has_every_penalty(case)
        and case.always(case.card, lambda trick: case.mine(trick) and case.has_penalty(trick))
    ),
    "moon_threat": rival_has_every_penalty,
    "own_moon": lambda case: (
        set() < case.scorers() <= set(case.side)
        and case.always(case.card, case.mine)
        and case.could(case.other, case.not_mine)
    ),
    "keeps_game_going": ends_the_game,
    "takes_jack": lambda case: (
        case.rules.jack_of_diamonds
        and case.always(case.card, lambda t: case.mine(t) and JACK_OF_DIAMONDS in t.cards)
    ),
    "spares_partner": lambda case: (
        case.rules.teams
        and case.hand.tricks.current.taker == case.reason["seat"] == (case.seat + 2) % 4
        and case.worth(case.other) > 0 >= case.worth(case.card)
    ),
    "sheds_penalty": lambda case: (
        case.named == case.card in case.rules.penalties and case.always(case.card, case.not_mine)
    ),
    "ducks_points": lambda case: (
        case.reason["points"] == case.worth(*case.table) > 0
        and case.hand.tricks.current.taker not in case.side
        and case.always(case.card, case.not_mine)
        and case.could(case.other, case.mine)
    ),
    "stays_under_queen": lambda case: (
        case.named == case.other
        and QUEEN_OF_SPADES in case.hidden
        and case.could(case.other, lambda t: case.mine(t) and QUEEN_OF_SPADES in t.cards)
    ),
    "sheds_catcher": lambda case: (
        QUEEN_OF_SPADES in case.hidden
        and case.named == case.card in HIGH_SPADES
        and case.always(case.card, lambda t: case.not_mine(t) or not case.has_penalty(t))
    ),
    "sheds_high_spade": lambda case: QUEEN_OF_SPADES in case.hidden and case.card in HIGH_SPADES,
    "keeps_queen_back": lambda case: (
        case.other == QUEEN_OF_SPADES and case.could(case.other, case.mine)
    ),
    "dead_suit": lambda case: (
        of_suit([case.other], case.reason["suit"])
        and not of_suit(case.hidden, case.reason["suit"])
        and case.always(case.other, case.mine)
        and case.could(case.card, case.not_mine)
    ),
    "void_behind": could_be_thrown_on,
    "free_trick": lambda case: (
        len(case.table) == case.rules.players - 1
        and case.always(case.card, lambda trick: not case.has_penalty(trick))
    ),
    "smokes_queen": lambda case: (
        not case.table
        and of_suit(case.best, "S")
        and QUEEN_OF_SPADES in case.hidden
        and case.always(case.card, lambda t: case.not_mine(t) or QUEEN_OF_SPADES not in t.cards)
    ),
    "safe_lead": lambda case: (
        not case.table
        and case.always(case.card, case.not_mine)
        and case.could(case.other, case.mine)
    ),
    "sheds_heart": lambda case: (
        case.named == case.card == max(of_suit(case.holding, "H"))
        and case.always(case.card, case.not_mine)
    ),
    "highest_duck": lambda case: (
        case.card == max(card for card in case.hand.legal_plays() if not case.on_top(card))
        and case.other < case.card
    ),
}
# These claim nothing of where the hidden cards lie, and are not given late in a hand.
ONLY_EARLY = {"unguarded_spade", "guarded_queen", "keeps_low_spades", "high_hearts", "makes_void"}


def test_every_fact_has_a_sentence_a_promise_and_a_claim(cases):
    worded = {code for code in FACTS if "/" not in code} - {"only_card", "level"}
    assert {code for code, _ in cases} == worded == CLAIMS.keys() == PROMISES.keys()


@pytest.mark.parametrize("code", CLAIMS)
def test_what_a_fact_claims_is_so_wherever_it_is_given(cases, code):
    early, late = (cases.get((code, is_late), []) for is_late in (False, True))
    assert early and (late or code in ONLY_EARLY)
    for case in early + late:
        assert CLAIMS[code](case), (case.position.to_json(), case.best, case.worse, case.reason)


def test_what_may_happen_in_a_trick_is_what_happens_in_some_deal(positions):
    late = [Case(*each) for each in positions if 4 < len(unseen(each[1])) <= MOST_UNSEEN]
    for case in Random(2).sample(late, HANDS // 2):
        facts = TrickFacts(case.position)
        for card in case.position.legal_plays():
            tricks = endings(case.position, case.worlds, card)
            mine = [trick for trick in tricks if case.mine(trick)]
            assert facts.may_take(card) == bool(mine)
            assert facts.is_sure_to_take(card) == (mine == tricks)
            later = {(seat, each) for seat in facts.behind for each in case.hidden}
            caught = later & {play for trick in mine for play in trick.plays}
            assert {play for play in later if facts.may_catch(card, *play)} == caught


def test_the_queen_cannot_take_the_trick_when_the_only_other_spade_is_the_ace():
    def codes(lowest):
        dealt = f"AC {lowest} 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"
        fields = {"number": 4, "pass": "none", "seat": 0, "leader": 1, "plays": "2C 3C 4C AC"}
        position = Position.parse(fields | {"dealt": dealt})
        return [fact["code"] for fact in facts_for(position, parse_cards("3S"), parse_cards("QS"))]

    assert "keeps_queen_back" not in codes("2S")
    # The ace's holder may have the two as well, and play that.
    assert "keeps_queen_back" in codes("2D")
