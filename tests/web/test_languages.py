import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from begum.web.languages import ENGLISH, choose, languages


@pytest.mark.parametrize(
    ("accepted", "code"),
    [
        ("hi-IN,hi;q=0.9,en-US;q=0.8", "hi"),
        ("en-IN,en;q=0.9,hi;q=0.8", "en"),
        ("mr-IN, HI ; q=0.7, en;q=0.3", "hi"),
        ("en;q=0.2,hi;q=0.9", "hi"),
        ("hi;q=0", "en"),
        ("fr", "en"),
        ("", "en"),
    ],
)
def test_the_browsers_best_language_is_chosen(accepted, code):
    assert choose(languages(), accepted=accepted).code == code


def test_a_players_choice_beats_the_browsers_unless_we_lack_it():
    assert choose(languages(), None, "en", accepted="hi").code == "en"
    assert choose(languages(), "xx", accepted="hi").code == "hi"


@settings(derandomize=True, max_examples=100)
@given(st.text("hien-,;q=.019 *"))
def test_any_header_gives_a_language(header):
    assert choose(languages(), accepted=header) in languages().values()


def test_counts_take_real_plural_forms():
    counted = [ENGLISH.tn("{n} point", "{n} points", n) for n in (0, 1, -1, 2)]
    assert counted == ["0 points", "1 point", "-1 point", "2 points"]


def test_braces_in_a_name_are_not_placeholders():
    assert ENGLISH.t("{name} has {n}", name="{n}", n=3) == "{n} has 3"
