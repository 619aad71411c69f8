from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from begum.bots.levels import LEVELS
from begum.features.accounts.queries import Account
from begum.features.ratings.skill import BOT_RATINGS, NEWCOMER, bot_skill, nearest_bot, rate, shown
from begum.table.outcome import SeatResult


def account(mu=NEWCOMER.mu):
    return Account("", "", "", "", 0, mu, NEWCOMER.sigma)


def stayer(person, total):
    return SeatResult("easy", person, total, own_moves=50)


def gain(mine, others, accounts=()):
    rated = {person: account() for person in ("me", *accounts)}
    return shown(rate([stayer("me", mine), *others], rated)["me"].mu) - 1500


def bots(level):
    return [SeatResult(level, total=total) for total in (20, 40, 60)]


def changes(*totals):
    results = [stayer(str(seat), total) for seat, total in enumerate(totals)]
    after = rate(results, {result.person: account() for result in results})
    return [40 * (after[result.person].mu - NEWCOMER.mu) for result in results]


def test_every_level_has_a_rating_and_a_stronger_level_a_higher_one():
    assert sorted(BOT_RATINGS, key=BOT_RATINGS.get) == list(LEVELS)
    assert [nearest_bot(shown(bot_skill(level).mu)) for level in LEVELS] == list(LEVELS)


def test_a_lower_total_and_stronger_bots_are_both_worth_more():
    first, second, third, last = (gain(total, bots("medium")) for total in (10, 30, 50, 70))
    assert first > second > 0 > third > last
    assert gain(10, bots("expert")) > first > gain(10, bots("easy"))


def test_four_new_accounts_move_as_they_did_in_the_first_release():
    assert [round(change) for change in changes(10, 20, 30, 40)] == [58, 32, -6, -83]


def test_a_shared_place_is_worth_the_mean_of_the_places_shared():
    first, second, third, last = changes(10, 20, 30, 40)
    top, middle = fmean([first, second]), fmean([second, third])
    assert changes(10, 10, 30, 40) == pytest.approx([top, top, third, last])
    assert changes(10, 20, 20, 40) == pytest.approx([first, middle, middle, last])
    assert changes(10, 10, 10, 10) == pytest.approx([0] * 4, abs=1e-9)


@pytest.mark.parametrize("accounts", [(), ("20", "40", "60")])
def test_those_who_left_at_once_count_as_the_bots_that_played_for_them(accounts):
    left = [SeatResult("expert", str(n), n, 4, True, covered_moves=50) for n in (20, 40, 60)]
    for mine in (10, 70):
        assert gain(mine, left, accounts) == gain(mine, bots("medium"))


@pytest.mark.parametrize("covered", [0, 50, 150])
def test_beating_guests_is_worth_little_even_if_they_leave_after_throwing_the_game(covered):
    guests = [SeatResult("easy", str(n), n, own_moves=50, covered_moves=covered) for n in (2, 4, 6)]
    assert 0 < gain(1, guests) < changes(1, 2, 4, 6)[0] / 10


@given(
    st.lists(st.tuples(st.floats(0, 50), st.integers(0, 9), st.booleans()), min_size=4, max_size=4)
)
def test_quitting_never_raises_a_rating(seats):
    accounts = {str(seat): account(mu) for seat, (mu, _, _) in enumerate(seats)}
    results = [
        SeatResult("medium", str(seat), total, quit=quit)
        for seat, (_, total, quit) in enumerate(seats)
    ]
    after = rate(results, accounts)
    assert all(after[each.person].mu <= accounts[each.person].mu for each in results if each.quit)
