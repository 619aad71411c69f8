"""When the day turns, by the store and a server's clock and time zone."""

from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import delete, select

from begum.features.daily import days, schema
from begum.features.daily.streaks import streaks
from begum.features.daily.time_zones import date_at, end_of, read_time_zone
from begum.infra.database import Database

HOUR = 3600
INDIA, EAST, WEST = map(ZoneInfo, ("Asia/Kolkata", "Pacific/Kiritimati", "Etc/GMT+12"))


def at(text):
    return datetime.fromisoformat(f"{text}Z").timestamp()


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    with closing(Database.open(str(tmp_path_factory.mktemp("days") / "begum.db"))) as opened:
        yield opened


@pytest.fixture
def store(database):
    with database.engine.connect() as connection:
        connection.execute(delete(schema.days))
        yield connection


def today(store, now, zone=UTC):
    if not days.today(store, now, zone):
        days.turn(store, now, zone)
    return days.today(store, now, zone)


def test_the_day_turns_at_the_hosts_midnight_to_the_seed_that_was_drawn_the_day_before(store):
    first = today(store, at("2027-01-15T18:29:59"), INDIA)
    assert (first.date, first.ends_at) == (date(2027, 1, 15), at("2027-01-15T18:30"))
    second = today(store, first.ends_at, INDIA)
    assert (second.date, second.seed) == (date(2027, 1, 16), first.next_seed)


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("Europe/London", "2024-03-31", 23),
        ("Europe/London", "2024-10-27", 25),
        ("America/Havana", "2024-03-10", 23),  # which has no midnight
        ("America/Havana", "2024-11-03", 25),  # which has two
        ("America/Santiago", "2024-04-06", 25),  # at midnight it is 23:00 again
    ],
)
def test_a_day_of_daylight_saving_is_as_long_as_it_is_on_the_wall(zone, day, hours):
    zone, day = ZoneInfo(zone), date.fromisoformat(day)
    start, end = end_of(day - timedelta(1), zone), end_of(day, zone)
    assert end - start == hours * HOUR
    dates = [date_at(now, zone) for now in (start - 1, start, end - 1, end)]
    assert [(each - day).days for each in dates] == [-1, 0, 0, 1]


def test_a_zone_further_west_does_not_make_today_longer_but_tomorrow(store):
    first = today(store, at("2027-01-15T12:00"), INDIA)
    assert today(store, at("2027-01-15T12:00"), UTC) == first
    second = today(store, first.ends_at, UTC)
    assert (second.date, second.ends_at) == (date(2027, 1, 16), at("2027-01-17T00:00"))


def test_a_clock_that_was_years_ahead_holds_the_calendar_up_for_two_days(store):
    now = at("2027-01-15T12:00")
    today(store, now), today(store, at("2099-01-01T00:00"))
    dates = [today(store, now + days * 24 * HOUR).date.day for days in range(5)]
    assert dates == [17, 17, 17, 18, 19]


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(-20, 30), st.sampled_from([UTC, INDIA, EAST, WEST]))))
def test_whatever_clocks_and_zones_say_a_day_whose_seed_is_public_is_never_today(database, asks):
    with database.engine.connect() as store:
        store.execute(delete(schema.days))
        now, seeds, public = at("2027-01-15T00:00"), {}, set()
        for hours, zone in asks:
            now += hours * HOUR
            day = today(store, now, zone)
            public |= set(store.scalars(select(schema.days.c.date).where(schema.days.c.is_over)))
            assert day.date not in public and day.date >= date_at(now, zone) and now < day.ends_at
            assert seeds.setdefault(day.date, day.seed) == day.seed
            assert seeds.setdefault(day.date + timedelta(1), day.next_seed) == day.next_seed


def test_servers_in_zones_two_dates_apart_agree_on_a_new_site(store):
    now = at("2027-01-15T11:00")
    assert (date_at(now, WEST).day, date_at(now, EAST).day) == (14, 16)
    assert today(store, now, EAST) == today(store, now, WEST)


@pytest.mark.parametrize("typed", ["America/New_York", " america/new york\n"])
def test_a_zone_is_read_as_it_is_typed(typed):
    assert read_time_zone(typed).key == "America/New_York"


@pytest.mark.parametrize(
    ("typed", "hint"),
    [("London", "Europe/London"), ("Asia/Katmandhu", "Asia/Kat"), ("../passwd", "Asia/Kolkata")],
)
def test_an_unknown_zone_is_refused_with_a_name_that_would_do(typed, hint):
    with pytest.raises(ValueError, match=f"no time zone .* such as {hint}"):
        read_time_zone(typed)


@pytest.mark.parametrize(
    ("played", "expected"),
    [([], (0, 0)), ([9, 10], (2, 2)), ([8, 9], (2, 2)), ([7, 8], (0, 2)), ([10, 1, 2, 3], (1, 3))],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(played, expected):
    assert streaks([date(2027, 1, day) for day in played], date(2027, 1, 10)) == expected
