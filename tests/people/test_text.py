import pytest
from hypothesis import given
from hypothesis import strategies as st

from begum.people.text import clean_name, clean_text
from begum.table import Refusal


@pytest.mark.parametrize("name", ["<b>आशा</b>", "क्\u200dष", "क्\u200cष", "👩‍👩‍👧‍👦" * 24, "Zoë ❤️"])
def test_a_name_in_any_script_survives_whole(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" आशा \n जी ", "आशा जी"), ("a\u202eb\u2066\x00c\x1b", "abc"), ("Zoe\u0308", "Zoë")],
)
def test_stray_spaces_controls_and_direction_changes_are_removed(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize("typed", [None, "", "  ", "\u200b", "\u200d\u200d", "\u3164"])
def test_a_name_that_would_not_show_is_no_name(typed):
    assert clean_name(typed) is None


@pytest.mark.parametrize("typed", ["a" * 25, "a" + "\u0301" * 40, "a" * 10**6], ids=len)
def test_a_long_or_towering_name_is_refused_with_the_limit(typed):
    with pytest.raises(Refusal, match="24"):
        clean_name(typed)


@given(st.text(max_size=10))
def test_cleaning_twice_is_cleaning_once(typed):
    once = clean_text(typed, 50, "bad_name")
    assert clean_text(once, 50, "bad_name") == once
