import pytest

from begum.bots.easy import easy
from tests.bots.blunders import BLUNDERS

# It does not count cards or watch the totals, but these it can see on the table.
PLAIN = [case for case in BLUNDERS if "queen" in case.name or "jack" in case.name]


@pytest.mark.parametrize("blunder", PLAIN, ids=lambda blunder: blunder.name)
def test_easy_never_makes_a_blunder_that_needs_no_memory(blunder):
    assert not {easy(blunder.position, seed)[0] for seed in range(20)} & blunder.wrong
