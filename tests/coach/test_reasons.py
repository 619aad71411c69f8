"""Each kind of reason is held to the real hand, hidden cards and all, wherever it is given."""

from collections import defaultdict
from dataclasses import replace
from itertools import permutations
from random import Random
from types import SimpleNamespace

import pytest

from begum.coach.reasons import explain
from begum.coach.wording import SENTENCES, in_english
from begum.rules import (
    JACK_OF_DIAMONDS,
    PRESETS,
    QUEEN_OF_SPADES,
    Card,
    Rules,
    Suit,
    parse_cards,
    points_taken,
)
from tests.bots.blunders import BLUNDERS
from tests.bots.hands import moments, played_hand, totals_near_the_end

RULE_SETS = [
    *PRESETS.values(),
    Rules(teams=True, jack_of_diamonds=True, scoring="black_maria"),
    Rules(moon="off", must_break_hearts=False, points_on_first_trick=True),
    Rules(players=3, exact_target_halves=True, opening="any_club"),
]
HANDS = 99
PAIRS_A_POSITION = 4
CASES_A_REASON = 150


@pytest.fixture(scope="module")
def given_reasons():
    """By code: reasons given for random pairs of choices, each with the hand as it really stood."""
    chance, found = Random(1), defaultdict(list)
    for seed in range(HANDS):
        rules = RULE_SETS[seed % len(RULE_SETS)]
        record = replace(played_hand(seed, rules), totals=totals_near_the_end(seed, rules))
        for hand, position in moments(record):
            if position.must_pass:
                high = sorted(position.dealt, key=lambda card: card.rank)[-5:]
                choices = [tuple(chance.sample(high, 3)) for _ in range(3)]
            else:
                choices = [(card,) for card in position.legal_plays()]
            pairs = list(permutations(choices, 2)) or [choices * 2]
            for choice, other in chance.sample(pairs, min(len(pairs), PAIRS_A_POSITION)):
                if reason := explain(position, choice, [other]):
                    found[reason["code"]].append((hand, position, choice, other, reason))
    return {
        code: chance.sample(cases, min(len(cases), CASES_A_REASON)) for code, cases in found.items()
    }


def endings(hand, card):
    """Every way in which the trick can really end after `card`."""
    after = hand.play(card)
    if not after.tricks.current.cards:
        return [after.tricks.finished[-1]]
    return [ending for reply in after.legal_plays() for ending in endings(after, reply)]


def takers(case, card):
    return {trick.taker for trick in endings(case.hand, card)}


def on_top(case, card):
    """Whether `card` is winning the trick at the moment that it is played."""
    tricks = case.hand.play(card).tricks
    return (tricks.current if tricks.current.cards else tricks.finished[-1]).taker == case.seat


def of_suit(cards, suit):
    return [card for card in cards if str(card)[1] == suit]


def scorers(case):
    penalties = case.rules.penalties.keys()
    return {seat for seat in case.rules.seats if penalties & set(case.hand.tricks.taken(seat))}


def worth(case, *cards):
    return sum(case.rules.card_points.get(card, 0) for card in cards)


def rival_has_every_point(case):
    seat = case.reason["seat"]
    return case.rules.moon != "off" and scorers(case) == {seat} and seat not in case.side


def ends_the_game(case):
    taken = points_taken(case.hand.tricks)
    standing = [total + more for total, more in zip(case.position.totals, taken, strict=True)]
    before = standing[case.reason["seat"]] + worth(case, *case.table)
    return (
        case.named == case.other
        and case.hand.tricks.current.taker == case.reason["seat"]
        and before + worth(case, case.other) >= case.rules.target
        and worth(case, case.card) < worth(case, case.other)
        and standing[case.seat] > min(standing)
    )


TRUTHS = {
    "only_card": lambda case: case.hand.legal_plays() == case.choice,
    "unguarded_spade": lambda case: (
        case.named in set(case.choice) & set(parse_cards("QS KS AS"))
        and case.reason["guards"] == sum(card.rank < 12 for card in of_suit(case.holding, "S")) <= 3
    ),
    "high_hearts": lambda case: (
        len(of_suit(case.choice, "H")) >= 2
        and all(card < max(of_suit(case.choice, "H")) for card in of_suit(case.kept, "H"))
    ),
    "makes_void": lambda case: (
        of_suit(case.choice, case.reason["suit"]) and not of_suit(case.kept, case.reason["suit"])
    ),
    "stops_moon": lambda case: (
        rival_has_every_point(case)
        and takers(case, case.card) == {case.seat}
        and case.rules.penalties.keys() & {*case.table, case.card}
    ),
    "moon_threat": rival_has_every_point,
    "own_moon": lambda case: (
        scorers(case) and scorers(case) <= set(case.side) and takers(case, case.card) == {case.seat}
    ),
    "keeps_game_going": ends_the_game,
    "takes_jack": lambda case: (
        case.rules.jack_of_diamonds
        and JACK_OF_DIAMONDS in (*case.table, case.card)
        and takers(case, case.card) == {case.seat}
    ),
    "spares_partner": lambda case: (
        case.hand.tricks.current.taker == case.reason["seat"] == (case.seat + 2) % 4
        and case.rules.teams
        and not on_top(case, case.card)
        and case.card not in case.rules.penalties
    ),
    "sheds_penalty": lambda case: (
        case.named == case.card
        and case.card in case.rules.penalties
        and case.seat not in takers(case, case.card)
    ),
    "ducks_points": lambda case: (
        case.reason["points"] == worth(case, *case.table) > 0
        and case.seat not in takers(case, case.card)
    ),
    "stays_under_queen": lambda case: (
        QUEEN_OF_SPADES in case.hidden
        and case.named == case.other in parse_cards("KS AS")
        and on_top(case, case.other)
        and not case.is_last
    ),
    "sheds_catcher": lambda case: (
        QUEEN_OF_SPADES in case.hidden
        and case.named == case.card in parse_cards("KS AS")
        and all(
            trick.taker != case.seat or worth(case, *trick.cards) <= 0
            for trick in endings(case.hand, case.card)
        )
    ),
    "keeps_queen_back": lambda case: case.other == QUEEN_OF_SPADES and on_top(case, case.other),
    "dead_suit": lambda case: (
        not case.table
        and of_suit([case.other], case.reason["suit"])
        and not of_suit(case.hidden, case.reason["suit"])
    ),
    "void_behind": lambda case: (
        not of_suit(case.hand.holdings[case.reason["seat"]], case.reason["suit"])
        and of_suit([case.other], case.reason["suit"])
        and case.reason["seat"] not in (*case.side, *dict(case.hand.tricks.current.plays))
    ),
    "free_trick": lambda case: (
        case.is_last
        and takers(case, case.card) == {case.seat}
        and not case.rules.penalties.keys() & {*case.table, case.card}
    ),
    "smokes_queen": lambda case: (
        not case.table
        and case.card.suit == Suit.SPADES
        and QUEEN_OF_SPADES in case.hidden
        and not set(case.holding) & set(parse_cards("KS AS"))
    ),
    "safe_lead": lambda case: not case.table and case.seat not in takers(case, case.card),
    "sheds_heart": lambda case: case.named == case.card == max(of_suit(case.holding, "H")),
    "highest_duck": lambda case: (
        case.card == max(card for card in case.hand.legal_plays() if not on_top(case, card))
    ),
}


def describe(hand, position, choice, other, reason):
    seat, rules = position.seat, position.rules
    table = hand.tricks.current.cards if hand.tricks else ()
    return SimpleNamespace(
        hand=hand,
        position=position,
        rules=rules,
        seat=seat,
        side=rules.side(seat),
        table=table,
        is_last=len(table) == rules.players - 1,
        holding=hand.holdings[seat],
        kept=set(hand.holdings[seat]) - set(choice),
        hidden=[card for each in rules.seats if each != seat for card in hand.holdings[each]],
        choice=choice,
        card=choice[0],
        other=other[0],
        reason=reason,
        named=Card.parse(reason["card"]) if "card" in reason else None,
    )


@pytest.mark.parametrize("code", SENTENCES)
def test_a_reason_is_true_wherever_it_is_given(given_reasons, code):
    assert len(given_reasons[code]) >= 3
    for hand, position, choice, other, reason in given_reasons[code]:
        case = describe(hand, position, choice, other, reason)
        assert TRUTHS[code](case), (position.to_json(), choice, other, reason)
        assert "{" not in in_english(reason)


def test_every_reason_that_is_given_has_a_sentence(given_reasons):
    assert given_reasons.keys() == SENTENCES.keys()


@pytest.mark.parametrize(
    ("blunder", "right", "sentence"),
    list(
        zip(
            BLUNDERS,
            ["4D", "QS", "4D", "AH", "QD", "KC", "KC"],
            [
                "This stays out of a trick that holds 13 points.",
                "This gets rid of the Q♠ on a trick that you cannot take.",
                "Nobody else has clubs, so leading them takes the trick.",
                "Seat 1 has every point so far, and this stops the moon.",
                "This is sure to take the jack of diamonds.",
                "Your partner is taking this trick, and this adds no points to it.",
                "The Q♠ could put seat 0 over the target and end the game while you are behind.",
            ],
            strict=True,
        )
    ),
    ids=[blunder.name for blunder in BLUNDERS],
)
def test_a_known_blunder_is_explained_by_its_own_cause(blunder, right, sentence):
    reason = explain(blunder.position, parse_cards(right), [tuple(blunder.wrong)])
    assert in_english(reason) == sentence


def test_with_no_true_reason_none_is_given():
    assert explain(BLUNDERS[2].position, parse_cards("4D"), [parse_cards("5D")]) is None
