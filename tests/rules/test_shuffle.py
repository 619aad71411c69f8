"""The shuffle is even, and is the one that docs/fair-deals.md specifies."""

import json
from collections import Counter
from itertools import chain, repeat
from math import erfc, sqrt
from pathlib import Path

import pytest

from begum.rules import STANDARD, Proof, Rules, names

VECTORS = json.loads((Path(__file__).parent / "shuffle_vectors.json").read_text())
SHUFFLES = 100_000


def card_against_seat(deals):
    """The chi-squared statistic of 52 cards by 4 seats, and the chance of one so large."""
    counts = [Counter() for _ in STANDARD.seats]
    for deal in deals:
        for count, cards in zip(counts, deal, strict=True):
            count.update(cards)
    expected = counts[0].total() / 52
    pearson = sum((count[card] - expected) ** 2 for count in counts for card in STANDARD.deck)
    # A deal draws without replacement, which widens Pearson's statistic by 52/51.
    statistic, freedom = pearson / expected * 51 / 52, 51 * 3
    # Wilson and Hilferty: the cube root of a chi-squared variable is close to normal.
    variance = 2 / (9 * freedom)
    z = ((statistic / freedom) ** (1 / 3) - 1 + variance) / sqrt(variance)
    return statistic, erfc(z / sqrt(2)) / 2


def seeded_deals(count):
    return (Proof(f"{number:064x}", ("0" * 32,)).deal(STANDARD) for number in range(count))


def test_every_card_is_as_likely_at_every_seat():
    statistic, chance = card_against_seat(seeded_deals(SHUFFLES))
    print(f"chi-squared {statistic:.1f}, p = {chance:.2f}")
    assert 0.001 < chance < 0.999


def test_the_same_test_catches_one_rigged_deal_in_twenty():
    rigged = Proof("rigged").deal(STANDARD)
    assert card_against_seat(chain(seeded_deals(3800), repeat(rigged, 200)))[1] < 0.001


@pytest.mark.parametrize("vector", VECTORS, ids=range(len(VECTORS)))
def test_a_seed_and_values_give_the_same_deal_in_every_release(vector):
    proof = Proof(vector["seed"], tuple(vector["values"]))
    deal = proof.deal(Rules(players=vector["players"]))
    assert proof.commitment == vector["commitment"]
    assert [" ".join(names(cards)) for cards in deal] == vector["deal"]


def test_each_value_changes_the_deal_and_their_order_does_not():
    deals = [Proof("seed", values).deal(STANDARD) for values in [(), ("a",), ("b",), ("a", "b")]]
    assert len(set(deals)) == 4
    assert Proof("seed", ("b", "a")).deal(STANDARD) == deals[-1]


def test_a_word_that_would_favour_the_low_cards_is_thrown_away(monkeypatch):
    def deal_from(*first):
        monkeypatch.setattr(Proof, "_words", lambda _: chain(first, range(1000, 2000)))
        return Proof("seed").deal(STANDARD)

    first_unfair = 2**32 - 2**32 % 52
    assert deal_from(first_unfair) == deal_from()
    assert deal_from(first_unfair - 1) == deal_from(51) != deal_from()
