from collections import Counter

import numpy as np
import pytest

from begum.bots.sim.dealing import DealSampler
from begum.rules import RuleError


def test_each_deal_comes_as_often_as_its_odds_say():
    odds = np.array([[1.0, 1.0], [3.0, 1.0], [0.0, 1.0], [2.0, 0.5]])
    deals = DealSampler(np.arange(4), odds, [1, 3]).deal(8000, np.random.default_rng(0))
    shares = {cards: count / 8000 for cards, count in Counter(deals[:, 0].tolist()).items()}
    assert shares == pytest.approx({0b0001: 1 / 8, 0b0010: 3 / 8, 0b1000: 4 / 8}, abs=0.02)
    assert set(deals.sum(axis=1)) == {0b1111}


def test_cards_that_cannot_be_dealt_out_get_an_error_and_not_an_endless_search():
    odds = np.array([[1.0, 0.0], [1.0, 0.0], [1.0, 1.0]])
    with pytest.raises(RuleError, match="No deal agrees"):
        DealSampler(np.arange(3), odds, [1, 2])
