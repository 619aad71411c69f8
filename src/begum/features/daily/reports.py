"""A day, its standings and a month, as one reader is shown them.

Each reads the tries before the field, which so has every ranked try that is compared with it.
"""

from calendar import monthrange
from collections.abc import Callable
from datetime import date, tzinfo
from typing import NamedTuple

import orjson
from sqlalchemy import Connection

from begum.features.daily import days, expert, models, queries
from begum.features.daily.days import Today
from begum.features.daily.deals import NUMBERS, RULES
from begum.features.daily.field import Field
from begum.features.daily.models import shown
from begum.features.daily.parting import first_parting
from begum.features.daily.queries import Leader, Try
from begum.features.daily.streaks import streaks
from begum.features.daily.time_zones import end_of
from begum.people.queries import Person
from begum.play import projections
from begum.rules.shuffle import commitment_to


class Reader(NamedTuple):
    person: Person | None
    table_url: Callable[[str], str]


def _try_of(connection: Connection, reader: Reader, day: date) -> Try | None:
    return queries.try_of(connection, reader.person.id, day) if reader.person else None


def _table(mine: Try | None, reader: Reader) -> models.DailyTry | None:
    if mine is None or mine.is_discarded:
        return None
    url = reader.table_url(mine.table_id)
    return models.DailyTry(id=mine.table_id, url=url, ranked=mine.ranked, finished=bool(mine.hands))


def _place(points: int, field: Field, is_in: bool = True) -> models.DailyPlace:
    score = shown(field.score(points, is_in))
    return models.DailyPlace(points=points, score=score, place=field.place(points))


def _result(connection: Connection, mine: Try, field: Field) -> models.DailyResult:
    experts: list[models.ExpertHand | None] = [None] * len(NUMBERS)
    if field.expert:
        own = map(orjson.loads, projections.records(connection, mine.table_id))
        others = map(orjson.loads, expert.records(connection, mine.date))
        experts = [
            models.ExpertHand(points=points, record=other, parted=first_parting(record, other))
            for points, record, other in zip(field.expert, own, others, strict=True)
        ]
    scores = field.hand_scores(mine.hands, mine.ranked)
    return models.DailyResult(
        **dict(_place(mine.points, field, mine.ranked)),
        ranked=mine.ranked,
        expert=sum(field.expert) if field.expert else None,
        field=[
            models.DailyTotal(points=points, players=players)
            for points, players in sorted(field.totals.items())
        ],
        hands=[
            models.DailyHand(
                number=number,
                direction=RULES.direction(number),
                points=points,
                score=shown(score),
                average=shown(points - score) if field.has_others(mine.ranked) else None,
                expert=played,
            )
            for number, points, score, played in zip(
                NUMBERS, mine.hands, scores, experts, strict=True
            )
        ],
    )


def of_day(connection: Connection, day: date, today: Today, reader: Reader) -> models.DailyDay:
    stored, mine = days.look_up(connection, day), _try_of(connection, reader, day)
    field, table = queries.field_of(connection, day), _table(mine, reader)
    is_playing = table and table.ranked and not table.finished
    return models.DailyDay(
        date=day,
        is_today=day == today.date,
        players=field.players,
        table=table,
        result=_result(connection, mine, field) if mine and mine.hands else None,
        commitment=commitment_to(stored.seed) if stored else None,
        seed=stored.seed if stored and stored.is_over and not is_playing else None,
        restored=bool(stored and stored.restored),
    )


def of_today(
    connection: Connection, today: Today, now: float, zone: tzinfo, reader: Reader
) -> models.DailyToday:
    day = of_day(connection, today.date, today, reader)
    streak, longest, unfinished = 0, 0, None
    if reader.person:
        played = queries.days_played(connection, reader.person.id)
        streak, longest = streaks(played, today.date, days.restored(connection))
        if earlier := queries.latest_unfinished(connection, reader.person.id, today.date):
            url = reader.table_url(earlier.table_id)
            unfinished = models.DatedTable(id=earlier.table_id, url=url, date=earlier.date)
    return models.DailyToday(
        **dict(day),
        streak=streak,
        longest_streak=longest,
        now=round(now * 1000),
        turns_at=round(min(today.ends_at, end_of(today.date, zone)) * 1000),
        time_zone=str(zone),
        next_commitment=commitment_to(today.next_seed),
        unfinished=unfinished,
    )


def standings(
    connection: Connection, day: date, reader: Reader, limit: int
) -> models.DailyStandings:
    person, mine = reader.person, _try_of(connection, reader, day)
    leaders = queries.leaders(connection, day, person.id if person else None, limit)
    field = queries.field_of(connection, day)

    def row(leader: Leader) -> models.DailyStanding:
        return models.DailyStanding(**leader._asdict() | dict(_place(leader.points, field)))

    me = experts = None
    if person and mine and mine.ranked and mine.hands:
        me = row(Leader(person.id, person.name, person.portrait, mine.points))
    if field.expert and field.players:
        points = sum(field.expert)
        experts = models.DailyScore(points=points, score=shown(field.score(points)))
    return models.DailyStandings(
        date=day, players=field.players, standings=list(map(row, leaders)), me=me, expert=experts
    )


def month(
    connection: Connection, start: date, today: date, reader: Reader
) -> list[models.CalendarDay]:
    numbers = range(1, monthrange(start.year, start.month)[1] + 1)
    dates = [day for number in numbers if (day := start.replace(day=number)) <= today]
    if not dates:
        return []
    person = reader.person
    tries = queries.tries_of(connection, person.id, start, dates[-1]) if person else {}
    fields = queries.fields(connection, start, dates[-1])
    return [
        models.CalendarDay(
            date=day,
            players=fields[day].players,
            table=_table(mine, reader),
            result=_place(mine.points, fields[day], mine.ranked) if mine and mine.hands else None,
        )
        for day in dates
        for mine in [tries.get(day)]
    ]
