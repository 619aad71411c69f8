import pickle

import pytest
from hypothesis import given

from begum import PRESETS, RuleError, Rules
from tests.harness.hands import rule_sets


def test_an_empty_object_is_the_standard_game():
    assert Rules.parse({}) == Rules() == PRESETS["standard"]
    assert Rules.parse({"target": 100, "hands": None}).to_json() == {}


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"trumps": "S"}, ['"trumps"', "jack_of_diamonds"]),
        ({"players": 6}, ['"players"', "3 to 5"]),
        ({"players": True}, ['"players"']),
        ({"target": 24}, ['"target"', "25 to 1000"]),
        ({"target": 50.5}, ['"target"']),
        ({"target": None}, ['"target"']),
        ({"hands": 41}, ['"hands"', "1 to 40"]),
        ({"moon": "double"}, ['"moon"', '"subtract"']),
        ({"moon": ["add"]}, ['"moon"']),
        ({"sun": 1}, ['"sun"', "true or false"]),
        ({"teams": True, "players": 5}, ['"teams"', '"players"']),
        ({"sun": True, "moon": "off"}, ['"sun"', '"moon"']),
        ({"exact_target_halves": True, "hands": 4}, ['"exact_target_halves"', '"hands"']),
        ([], ["object"]),
    ],
)
def test_a_refusal_names_the_key_and_what_is_allowed(fields, words):
    with pytest.raises(RuleError) as error:
        Rules.parse(fields)
    assert error.value.code == "bad_rules"
    assert all(word in error.value.message for word in words)


@pytest.mark.parametrize("typed", ["५०", " 50 ", 50.0])
def test_a_number_in_any_digits_is_a_number(typed):
    assert Rules.parse({"target": typed}).to_json() == {"target": 50}


@given(rule_sets)
def test_rules_survive_being_written_down_or_sent_to_a_worker(rules):
    assert sum(rules.penalties.values()) == rules.moon_worth
    assert Rules.parse(rules.to_json()) == pickle.loads(pickle.dumps(rules)) == rules
