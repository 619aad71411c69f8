import json
import pickle
from dataclasses import replace

import pytest

from begum.coach import Decision, decisions, hint, review_decision
from begum.rules import PRESETS, Card, Hand, Record, names, parse_cards
from tests.bots.blunders import BLUNDERS
from tests.bots.hands import played_hand

TAKES_THE_QUEEN = Decision(BLUNDERS[0].position, parse_cards("QD"))


def test_taking_the_queen_when_a_safe_card_was_there_is_a_blunder():
    verdict = review_decision(TAKES_THE_QUEEN)
    assert (verdict["grade"], verdict["best"], verdict["measure"]) == ("blunder", ["4D"], "points")
    assert (verdict["at"], verdict["trick"]) == (7, 2)
    assert verdict["loss"] == verdict["points_lost"] == pytest.approx(13, abs=3)
    assert verdict["reason"] == {"code": "ducks_points", "points": 13}
    assert [choice["cards"] for choice in verdict["choices"]] == [["4D"], ["QD"]]


def test_the_best_card_loses_nothing_and_needs_no_reason():
    verdict = review_decision(TAKES_THE_QUEEN._replace(chosen=parse_cards("4D")))
    assert (verdict["grade"], verdict["loss"], verdict["reason"]) == ("best", 0, None)


def test_a_card_that_cannot_differ_from_the_hints_is_graded_best_too():
    position = replace(
        BLUNDERS[0].position, dealt=parse_cards("3C 4C 9C 4D 5D QD 3H 5H 7H 9H 2S 5S 8S")
    )
    for card in ("4D", "5D"):
        verdict = review_decision(Decision(position, parse_cards(card)))
        assert (verdict["grade"], verdict["best"]) == ("best", hint(position)["cards"])


def test_near_the_end_a_card_that_saves_points_but_loses_the_game_is_graded_by_the_game():
    position = replace(BLUNDERS[6].position, totals=(88, 30, 70, 45))
    verdict = review_decision(Decision(position, parse_cards("QS")))
    assert (verdict["measure"], verdict["win"]) == ("win", pytest.approx(0, abs=0.03))
    assert verdict["loss"] > 0
    assert verdict["reason"] == {"code": "keeps_game_going", "seat": 0, "card": "QS"}


def test_a_game_that_is_beyond_saving_is_graded_by_points_again():
    position = replace(TAKES_THE_QUEEN.position, totals=(0, 5, 99, 98))
    verdict = review_decision(TAKES_THE_QUEEN._replace(position=position))
    assert (verdict["measure"], verdict["grade"]) == ("points", "blunder")


def test_a_grade_knows_nothing_of_the_hidden_cards_or_of_what_came_after():
    mine = "3C 4C 7C 9C 4D QD 3H 5H 7H 9H 2S 5S 8S"
    first = "AC 6C 8C TD 2D 5D 2H 4H 6H 3S 4S 6S 7S"
    second = "2C TC JC QS 9S TS JS KS AS 8H TH JH QH"
    third = "5C QC KC 3D 6D 7D 8D 9D JD KD AD KH AH"
    swapped = [first.replace("2H", "AH"), second, third.replace("AH", "2H"), mine]
    found = []
    for deal, later in (([first, second, third, mine], ""), (swapped, "2S 3S")):
        hand = Hand.deal(deal)
        for card in parse_cards(f"2C 5C 9C AC TD QS 3D QD {later}"):
            hand = hand.play(card)
        found.append(decisions(Record(hand, 4, (0, 0, 0, 0)), 3)[1])
    assert pickle.dumps(found[0]) == pickle.dumps(found[1])
    assert review_decision(found[0], 5) == review_decision(found[1], 5)


def test_decisions_are_the_pass_and_each_unforced_play():
    record = played_hand(0)
    first, *plays = decisions(record, 2)
    assert (first.position.must_pass, first.position.received) == (True, ())
    assert first.chosen == record.hand.passed[2]
    for position, (card,) in plays:
        assert record.hand.plays[len(position.plays)] == card
        assert len(position.legal_plays()) > 1
    assert 0 < len(plays) < 13


def test_a_seat_that_is_not_at_the_table_is_refused():
    with pytest.raises(ValueError, match="no seat 4"):
        decisions(played_hand(0), 4)


@pytest.mark.parametrize("preset", ["standard", "spot", "five_players"])
def test_any_pass_can_be_graded_and_a_verdict_is_plain_json(preset):
    decision = decisions(played_hand(0, PRESETS[preset], "random"), 0)[0]
    verdict = review_decision(decision)
    assert json.loads(json.dumps(verdict, allow_nan=False)) == verdict
    assert (verdict["kind"], verdict["at"], verdict["chosen"]) == (
        "pass",
        None,
        names(decision.chosen),
    )
    assert verdict["chosen"] in [choice["cards"] for choice in verdict["choices"]]


@pytest.mark.parametrize("blunder", BLUNDERS, ids=lambda blunder: blunder.name)
def test_a_hint_prices_every_legal_card_and_avoids_the_known_blunders(blunder):
    advice = hint(blunder.position)
    assert Card.parse(advice["cards"][0]) not in blunder.wrong
    priced = [Card.parse(choice["cards"][0]) for choice in advice["choices"]]
    assert sorted(priced) == sorted(blunder.position.legal_plays())
    assert advice["choices"][0]["cards"] == advice["cards"]
    losses = [choice["loss"] for choice in advice["choices"]]
    assert losses == sorted(losses)
    assert losses[0] == 0 < losses[-1]
