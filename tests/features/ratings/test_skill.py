from hypothesis import given
from hypothesis import strategies as st

from begum.bots.levels import LEVELS
from begum.features.accounts.queries import Account
from begum.features.ratings.skill import BOT_RATINGS, NEWCOMER, bot_skill, nearest_bot, rate, shown
from begum.table.outcome import SeatResult


def account(mu):
    return Account("", "", "", "", 0, mu, NEWCOMER.sigma)


def against(level, place):
    others = [SeatResult(level, place=other) for other in {1, 2, 3, 4} - {place}]
    return rate([SeatResult(level, "me", place=place), *others], {"me": account(NEWCOMER.mu)})[
        "me"
    ].mu


def test_every_level_has_a_rating_and_a_stronger_level_a_higher_one():
    assert sorted(BOT_RATINGS, key=BOT_RATINGS.get) == list(LEVELS)
    assert [nearest_bot(shown(bot_skill(level).mu)) for level in LEVELS] == list(LEVELS)


def test_a_better_place_and_stronger_bots_are_both_worth_more():
    first, second, third, last = (against("medium", place) for place in (1, 2, 3, 4))
    assert first > second > NEWCOMER.mu > third > last
    assert against("expert", 1) > first > against("easy", 1)


@given(st.lists(st.floats(0, 50), min_size=4, max_size=4), st.integers(1, 4))
def test_quitting_never_raises_a_rating(mus, quitters):
    accounts = {str(seat): account(mu) for seat, mu in enumerate(mus)}
    results = [
        SeatResult("medium", str(seat), place=4, quit=True)
        if seat < quitters
        else SeatResult("medium", str(seat), place=seat - quitters + 1)
        for seat in range(4)
    ]
    after = rate(results, accounts)
    assert all(after[str(seat)].mu <= mus[seat] for seat in range(quitters))
