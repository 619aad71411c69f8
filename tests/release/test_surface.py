"""A program written against the release finds every name and flag, and calls it as before."""

import json
from pathlib import Path

import pytest

from tests.release.surface import surface

RELEASED = json.loads(Path(__file__).with_name("surface.json").read_text())


def breaks(released, today):
    for name, usage in released.items():
        now = today.get(name)
        if now is None:
            yield f"{name} is gone"
            continue
        # Keyword-only parameters, marked with a star, may come in any order.
        ordered = [part for part in usage if not part.startswith("*")]
        added = [part for part in now if part not in usage]
        is_kept = now[: len(ordered)] == ordered and set(usage) <= set(now)
        if not is_kept or any("=" not in part and not part.startswith("**") for part in added):
            yield f"{name} was {usage}, and is {now}"
    for name in today.keys() - released.keys():
        if "required" in today[name] and name.rpartition(" ")[0] in released:
            yield f"{name} is new, and required"


def test_all_that_was_released_is_still_there():
    assert list(breaks(RELEASED, surface())) == []


@pytest.mark.parametrize(
    ("name", "usage", "is_break"),
    [
        ("begum.coach.hint", None, True),
        ("begum.coach.hint", ["seed=0", "position"], True),
        ("begum.coach.hint", ["position", "seed=1"], True),
        ("begum.coach.hint", ["position", "seed=0", "*worlds"], True),
        ("begum.coach.hint", ["position", "seed=0", "worlds=8"], False),
        ("begum check --json", None, True),
        ("begum check --text", ["takes a value", "required"], True),
        ("begum check --text", ["takes nothing", "default=False"], False),
    ],
)
def test_only_an_optional_addition_is_no_break(name, usage, is_break):
    today = {key: value for key, value in (RELEASED | {name: usage}).items() if value is not None}
    assert any(breaks(RELEASED, today)) == is_break
