from dataclasses import replace

import numpy as np
import pytest

from begum.bots.neural import policy, rollout
from begum.bots.search.events import follow
from begum.bots.search.worlds import Worlds
from begum.bots.sim.play import choices, play
from begum.coach import decisions, hint, review_decision, thresholds
from begum.coach.explanations import explain_choice
from begum.coach.mistakes import mistake_kind
from begum.coach.topics import happened, topics
from begum.coach.wording import CONTRASTS, FACTS, in_english
from begum.rules import DECK, PRESETS, QUEEN_OF_SPADES, Position, Rules, Suit, parse_cards
from begum.rules.scoring import score_hand
from tests.bots.blunders import BLUNDERS
from tests.bots.hands import played_hand, totals_near_the_end

HOUSE_RULES = {
    **{name: PRESETS[name] for name in ("spot", "three_players", "five_players")},
    "partners and more": Rules(teams=True, jack_of_diamonds=True, scoring="black_maria"),
    "bonus": Rules(no_tricks_bonus=True),
}


def first_lead(dealt, **fields):
    """Seat 0 has taken the first trick with the ace of clubs."""
    start = {"number": 4, "pass": "none", "seat": 0, "leader": 1, "plays": "2C 3C 4C AC"}
    return Position.parse(start | {"dealt": dealt} | fields)


@pytest.mark.parametrize(
    ("blunder", "right", "fact", "what", "kind"),
    [
        (0, "4D", "This trick holds 13 points, and the 4♦ stays out", "takes_queen", "ducking"),
        (1, "QS", "The Q♠ cannot take this trick, so get rid of it", "takes_queen", "queen"),
        (2, "4D", "Nobody else has clubs, so the ", "takes_queen", "exits"),
        (3, "AH", "Seat 1 has every penalty card so far, and the A♥", "moon_against", "stop_moon"),
        (4, "QD", "The Q♦ is sure to win the jack of diamonds.", "gets_jack", "jack"),
        (5, "KC", "Your partner is on top in this trick, and the Q♠", "takes_queen", "ducking"),
        (6, "KC", "The Q♠ could take seat 0 to the target", "game_lost", "endgame"),
    ],
)
def test_a_known_blunder_is_explained_by_its_own_cause(blunder, right, fact, what, kind):
    position, wrong = BLUNDERS[blunder].position, min(BLUNDERS[blunder].wrong)
    found = explain_choice(position, parse_cards(right), (wrong,), worlds=96)
    assert in_english(found).startswith(fact)
    assert what in [contrast["what"] for contrast in found["contrast"]]
    assert mistake_kind(found, is_lead=not position.tricks.current.cards) == kind


def test_a_hint_speaks_of_a_moon_in_sight_even_where_the_choices_are_level():
    advice = hint(first_lead("AC KC QC AD KD QD AH KH QH JH AS KS QS"))
    assert advice["moon"] > 0.9
    assert "moon" in in_english(advice)


def test_cards_that_cannot_differ_are_said_to_be_level():
    dealt = parse_cards("3C 4C 9C 4D 5D 2H 3H 5H 7H 9H 2S 5S 8S")
    advice = hint(replace(BLUNDERS[0].position, dealt=dealt))
    assert (advice["reason"], advice["other"], advice["contrast"]) == ({"code": "level"}, None, [])
    assert in_english(advice) == "Your choices are level here: any card does about as well."


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_hint_and_a_review_name_the_same_best_and_every_mistake_is_explained(name, monkeypatch):
    monkeypatch.setattr(thresholds, "SURVEY_WORLDS", 12)
    monkeypatch.setattr(thresholds, "DECIDING_WORLDS", 12)
    monkeypatch.setattr(thresholds, "RETRY_WORLDS", (48,))
    rules = HOUSE_RULES[name]
    for decision in decisions(played_hand(0, rules, "random"), 0)[::3]:
        verdict, advice = review_decision(decision), hint(decision.position)
        assert verdict["best"] == advice["cards"]
        assert advice["reason"] and in_english(advice)
        if verdict["grade"] in ("mistake", "blunder"):
            code, leading = verdict["reason"]["code"], verdict["contrast"][0]
            assert code == leading["what"] or code in FACTS.keys() - {"level"}
            assert leading["best"] != leading["other"]


def replay(position, state, card):
    """The tricks as the rule book has them, once the network has played one world out."""
    tricks, state = position.tricks, state.tolist()
    while True:
        tricks = tricks.after(card)
        play(state, int(card))
        if tricks.is_over:
            return tricks
        states, options = np.array([state]), np.array([choices(state)])
        card = DECK[rollout.choose(policy.shipped(), states, np.arange(1), options)[0]]


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_what_is_counted_is_what_the_rule_book_sees_in_the_same_worlds(name):
    rules, worlds = HOUSE_RULES[name], 8
    record = replace(played_hand(1, rules, "random"), totals=totals_near_the_end(1, rules))
    position, (card,) = decisions(record, 1)[3]
    seat, side, now = position.seat, rules.side(position.seat), len(position.tricks.finished)
    events = follow(position, 3, [(card,)], worlds)
    for world, state in enumerate(Worlds(position).sample(worlds, np.random.default_rng(3))):
        tricks = replay(position, state, card)
        score = score_hand(tricks, position.totals, position.number)
        ours = [each for member in side for each in tricks.taken(member)]
        for topic in topics(position, "win"):
            whose = topic.get("seat", seat)
            expected = {
                "takes_trick": tricks.takers[now] == seat,
                "stuck_on_lead": any(
                    trick.leader == trick.taker == seat and rules.penalties.keys() & {*trick.cards}
                    for trick in tricks.finished[now + 1 :]
                ),
                "takes_queen": QUEEN_OF_SPADES in ours,
                "takes_spade": topic.get("card") in map(str, ours),
                "gets_jack": "JD" in map(str, ours),
                "takes_hearts": sum(c.suit == Suit.HEARTS for c in ours) >= topic.get("count", 0),
                "moon_for": seat in score.moon,
                "moon_against": bool(score.moon) and seat not in score.moon,
                "takes_no_trick": seat not in tricks.takers,
                "game_won": seat in score.winners,
                "game_lost": bool(score.winners) and seat not in score.winners,
                "rival_takes_queen": QUEEN_OF_SPADES in tricks.taken(whose),
                "takes_points": score.points[whose] >= topic.get("points", 0),
                "rival_takes_points": score.points[whose] >= topic.get("points", 0),
            }
            assert expected.keys() == {code for code in CONTRASTS if "/" not in code}
            assert happened(topic, position, events)[0, world] == expected[topic["what"]], topic


@pytest.mark.parametrize(
    ("fields", "kind"),
    [
        ({"best": ["2C", "3C", "QS"], "chosen": ["2C", "3C", "4C"], "at": None}, "pass"),
        ({"reason": {"code": "stops_moon", "seat": 1}}, "stop_moon"),
        ({"reason": {"code": "void_behind"}, "at": 8}, "exits"),
        ({"measure": "win"}, "endgame"),
        ({"chosen": ["QS"]}, "queen"),
        ({"at": 8}, "exits"),
        ({}, "ducking"),
        ({"best": ["KD"]}, "high_cards"),
    ],
)
def test_a_verdict_of_the_first_coach_has_a_kind(fields, kind):
    verdict = {"best": ["4D"], "chosen": ["9D"], "at": 9, "trick": 3, "measure": "points"}
    assert mistake_kind(verdict | {"reason": None} | fields) == kind
