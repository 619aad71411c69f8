"""The daily deals. Reading needs no session."""

import datetime
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request

from begum.features.daily import models
from begum.features.daily.reports import Reader
from begum.features.daily.service import Daily
from begum.play.callers import Address, Caller, identify_if_known, service
from begum.web.addresses import table_url

router = APIRouter(prefix="/api/daily", tags=["daily"])


async def _reader(request: Request) -> Reader:
    return Reader(await identify_if_known(request), partial(table_url, request))


TheDaily = Annotated[Daily, service(Daily)]
Anyone = Annotated[Reader, Depends(_reader)]
Month = Annotated[str | None, Query(pattern="^[1-9][0-9]{3}-(0[1-9]|1[0-2])$")]


async def _table(
    daily: Daily, person: str, address: str, request: Request, date: datetime.date | None
) -> models.DailyTable:
    mine = await daily.play(person, address, date)
    url = table_url(request, mine.table_id)
    return models.DailyTable(id=mine.table_id, url=url, date=mine.date, ranked=mine.ranked)


@router.post("")
async def play_today(
    caller: Caller, daily: TheDaily, address: Address, request: Request
) -> models.DailyTable:
    """The caller's table for today, already dealt, and the same table if asked again."""
    return await _table(daily, caller.id, address, request, None)


@router.get("")
async def daily_today(reader: Anyone, daily: TheDaily) -> models.DailyToday:
    """How today stands, with the caller's streak and result."""
    return await daily.today(reader)


@router.get("/calendar")
async def daily_calendar(
    reader: Anyone, daily: TheDaily, month: Month = None
) -> models.DailyCalendar:
    """The days of a month such as `2027-01`, or of this one, with the caller's results."""
    return await daily.calendar(month, reader)


@router.post("/{date}")
async def play_day(
    date: datetime.date, caller: Caller, daily: TheDaily, address: Address, request: Request
) -> models.DailyTable:
    """The caller's table for that day. One that is begun after its day is unranked."""
    return await _table(daily, caller.id, address, request, date)


@router.get("/{date}")
async def daily_day(date: datetime.date, reader: Anyone, daily: TheDaily) -> models.DailyDay:
    """How a day stands, with the caller's result, and the day's seed once it is over."""
    return await daily.day(date, reader)


@router.get("/{date}/standings")
async def daily_standings(
    date: datetime.date,
    reader: Anyone,
    daily: TheDaily,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
) -> models.DailyStandings:
    """The best of a day, and the caller. Totals only, which give no card away."""
    return await daily.standings(date, reader, limit)
