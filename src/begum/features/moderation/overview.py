"""Reads what a moderator is shown."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, func, select, union

from begum.features.accounts.schema import accounts
from begum.features.moderation import log, models, queries, schema
from begum.features.moderation.log import Entry
from begum.features.moderation.queries import TOURNAMENT_QUOTE, Report
from begum.people.queries import names_of
from begum.people.schema import people
from begum.people.standing import STANDINGS, Standing, in_milliseconds
from begum.people.text import name_key

_REPORTS = 100
_RESTRICTED = 100
_FOUND = 20
_LOG_PAGE = 30


def read(connection: Connection, moderator: str, now: float) -> models.Overview:
    """Without the reports about the moderator, who would learn who made them."""
    reports, count = queries.oldest(connection, _REPORTS, not_about=moderator)
    reporters = names_of(connection, {report.reporter_id for report in reports})
    about: dict[str, list[models.OpenReport]] = {}
    for report in reports:
        about.setdefault(report.person_id, []).append(_open(report, reporters[report.reporter_id]))
    return models.Overview(
        reported=[
            models.ReportedPlayer(player=player, reports=about[player.id])
            for player in _players(connection, about, now)
        ],
        open_reports=count,
        restricted=_players(connection, _restricted(connection, now), now),
        announcement=announcement(connection, now),
        log=log_page(connection, None),
    )


def _open(report: Report, reporter: str | None) -> models.OpenReport:
    return models.OpenReport(
        id=report.id,
        at=round(report.at * 1000),
        reason=report.reason,
        name=report.name,
        reporter=reporter,
        note=report.note,
        said=[] if report.of_tournament else report.said,
        tournament=report.said[0].removeprefix(TOURNAMENT_QUOTE) if report.of_tournament else None,
    )


def _restricted(connection: Connection, now: float) -> list[str]:
    conditions = people.c.banned_at >= 0, people.c.muted_until > now, people.c.name_fixed_at >= 0
    restricted = union(*(select(people.c.id).where(each) for each in conditions)).subquery()
    entries = schema.log_entries.c
    last = select(func.max(entries.number)).where(entries.person_id == restricted.c.id)
    query = select(restricted.c.id).order_by(func.coalesce(last.scalar_subquery(), 0).desc(), "id")
    return list(connection.scalars(query.limit(_RESTRICTED)))


def search(connection: Connection, typed: str, now: float) -> list[models.PlayerStanding]:
    """Whoever has this id or account name, and then the newest with it in their name."""
    key = name_key(typed)
    exact = union(
        select(people.c.id).where(people.c.id == key),
        select(accounts.c.person_id).where(accounts.c.name_key == key),
    )
    alike = select(people.c.id).where(people.c.name.icontains(typed, autoescape=True))
    alike = alike.order_by(people.c.created_at.desc()).limit(_FOUND)
    ids = dict.fromkeys([*connection.scalars(exact), *connection.scalars(alike)])
    return _players(connection, ids, now)[:_FOUND]


def _players(
    connection: Connection, ids: Collection[str], now: float
) -> list[models.PlayerStanding]:
    ids, entries = list(ids), schema.log_entries.c
    rows = connection.execute(STANDINGS.where(people.c.id.in_(ids)))
    known = {row.id: Standing._make(row) for row in rows}
    members = select(accounts.c.person_id).where(accounts.c.person_id.in_(ids))
    with_account = set(connection.scalars(members))
    counted = select(entries.person_id, func.count()).group_by(entries.person_id)
    theirs = entries.person_id.in_(ids), entries.action.in_(["mute", "ban", "rename"])
    penalties = dict(connection.execute(counted.where(*theirs)).all())
    return [
        models.PlayerStanding(
            id=one.id,
            name=one.name,
            deleted=one.id not in known,
            account=one.id in with_account,
            moderator=one.is_moderator,
            banned=one.banned_at is not None,
            banned_until=in_milliseconds(one.banned_until),
            muted_until=in_milliseconds(one.end_of_mute(now)),
            name_fixed=one.is_name_fixed,
            penalties=penalties.get(one.id, 0),
        )
        for one in (known.get(person, Standing(person)) for person in ids)
    ]


def moderators(connection: Connection) -> dict[str, str | None]:
    query = select(people.c.id, people.c.name).where(people.c.moderator_since >= 0)
    return dict(connection.execute(query.order_by(people.c.moderator_since)).all())


def announcement(connection: Connection, now: float) -> models.Announcement | None:
    entry = log.announcement(connection, now)
    if entry is None or entry.until is None:
        return None
    # A number alone is used again after a restore, and a browser would take it for one dismissed.
    key = f"{entry.number}-{round(entry.actor.at)}"
    return models.Announcement(id=key, texts=dict(entry.texts), until=round(entry.until * 1000))


def log_page(connection: Connection, before: int | None) -> models.ModerationLog:
    entries = log.latest(connection, _LOG_PAGE + 1, before)
    page = shown(connection, entries[:_LOG_PAGE])
    return models.ModerationLog(entries=page, next=page[-1].number if entries[_LOG_PAGE:] else None)


def shown(connection: Connection, entries: Sequence[Entry]) -> list[models.LogEntry]:
    names = names_of(connection, {entry.actor.moderator_id or "" for entry in entries})
    return [
        models.LogEntry(
            number=entry.number,
            at=round(entry.actor.at * 1000),
            action=entry.action,
            source=entry.actor.source,
            moderator=entry.actor.moderator_id,
            moderator_name=names[entry.actor.moderator_id or ""],
            person=entry.person_id,
            name=entry.name,
            new_name=entry.new_name,
            until=in_milliseconds(entry.until),
            reasons=list(entry.reasons),
            texts=dict(entry.texts),
        )
        for entry in entries
    ]
