import subprocess
import sys

from hypothesis import given, settings
from hypothesis import strategies as st

from begum.bots import levels
from begum.coach.network_hints import network_hint
from begum.rules import Position, names
from tests.harness.hands import random_hand, rule_sets, seeds


@settings(max_examples=30)
@given(seeds, rule_sets, st.integers(0, 40))
def test_it_suggests_what_hard_plays_and_prices_every_legal_card(seed, rules, plays):
    hand = random_hand(seed, rules, rules.direction(1), plays)
    position = Position.of(hand, hand.turn)
    hint = network_hint(position)
    assert hint["cards"] == names(levels.choose("hard", position, 0))
    assert sorted(choice["cards"][0] for choice in hint["choices"]) == sorted(
        names(hand.legal_plays())
    )
    losses = [choice["loss"] for choice in hint["choices"]]
    assert losses == sorted(losses) and losses[0] == 0


def test_it_loads_no_compiler():
    code = """import sys
from begum.coach.network_hints import network_hint
from begum.rules import DECK, Direction, Position, Rules
hint = network_hint(Position(Rules(), 1, (0,) * 4, Direction.LEFT, 0, DECK[::4]))
sys.exit(len(hint["cards"]) != 3 or "numba" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
