"""What the host and the moderators can do. Each is one transaction, with its entry in the log.

They need only the store: running servers read its events.
"""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from begum.features.accounts import account_events
from begum.features.accounts import queries as accounts
from begum.features.accounts.account_events import News
from begum.features.accounts.service import name_taken
from begum.features.matchmaking import queries as tickets
from begum.features.moderation import log
from begum.features.moderation import queries as reports
from begum.features.moderation.log import Action, Actor, Entry
from begum.people import standing
from begum.people.personal_data import PersonalData
from begum.people.standing import Standing
from begum.people.text import account_name, clean_text, name_key
from begum.rules.errors import quote
from begum.table import Refusal
from begum.web.languages import languages

LONGEST_ANNOUNCEMENT = 200  # letters


def dismiss(connection: Connection, actor: Actor, person: str, report: str | None = None) -> int:
    """Closes one report about a person, who may have been deleted, or all. Returns how many."""
    accounts.lock(connection, [person])
    target = standing.lock(connection, person)
    if person == actor.moderator_id:
        raise _out_of_reach()
    about = [each for each in reports.about(connection, person) if report in (None, each.id)]
    reasons = reports.close(connection, about)
    if reasons:
        known, name = (target.id, target.name) if target else (None, None)
        log.add(connection, Entry(actor, "dismiss", known, name, reasons=reasons))
    elif report:
        raise _report_closed()
    return len(reasons)


def mute(
    connection: Connection, actor: Actor, person: str, minutes: int, report: str | None = None
) -> float:
    target, until = _target(connection, actor, person, report), actor.at + 60 * minutes
    standing.change(connection, person, muted_until=until)
    reasons = reports.close(connection, reports.about(connection, person))
    log.add(connection, Entry(actor, "mute", person, target.name, until=until, reasons=reasons))
    return until


def ban(
    connection: Connection,
    actor: Actor,
    person: str,
    minutes: int | None,
    report: str | None = None,
) -> float | None:
    """With no time, until it is lifted."""
    target = _target(connection, actor, person, report)
    until = None if minutes is None else actor.at + 60 * minutes
    standing.change(connection, person, banned_at=actor.at, banned_until=until)
    tickets.give_up(connection, person)
    account_events.post(connection, person, News.GONE)
    reasons = reports.close(connection, reports.about(connection, person))
    log.add(connection, Entry(actor, "ban", person, target.name, until=until, reasons=reasons))
    return until


def rename(
    connection: Connection, actor: Actor, person: str, typed: str, report: str | None = None
) -> str:
    """Closes only the reports of the person's name."""
    target, name = _target(connection, actor, person, report), account_name(typed)
    try:
        accounts.rename(connection, person, name)
    except IntegrityError:
        raise name_taken() from None
    # However often moderators rename someone, it is their own last choice that they know.
    former = target.former_name_key or (target.name and name_key(target.name))
    standing.change(connection, person, name_fixed_at=actor.at, former_name_key=former)
    account_events.post(connection, person, News.RENAMED)
    about = reports.about(connection, person)
    settled = [each for each in about if each.reason == "name" and not each.of_tournament]
    reasons = reports.close(connection, settled)
    log.add(connection, Entry(actor, "rename", person, target.name, name, reasons=reasons))
    return name


def unmute(connection: Connection, actor: Actor, person: str) -> None:
    target = _target(connection, actor, person)
    if target.end_of_mute(actor.at):
        _change(connection, actor, "unmute", target, muted_until=None)


def unban(connection: Connection, actor: Actor, person: str) -> None:
    target = _target(connection, actor, person)
    if target.banned_at is not None:
        _change(connection, actor, "unban", target, banned_at=None, banned_until=None)


def free_name(connection: Connection, actor: Actor, person: str) -> None:
    target = _target(connection, actor, person)
    if target.is_name_fixed:
        _change(connection, actor, "free_name", target, name_fixed_at=None)


def add_moderator(connection: Connection, actor: Actor, person: str) -> None:
    target = _target(connection, actor, person)
    if accounts.of(connection, person) is None:
        raise Refusal("not_allowed", "A guest cannot be a moderator. They can sign up on My page.")
    if not target.is_moderator:
        _change(connection, actor, "add_moderator", target, moderator_since=actor.at)


def remove_moderator(connection: Connection, actor: Actor, person: str) -> None:
    target = _target(connection, actor, person)
    if target.is_moderator:
        _change(connection, actor, "remove_moderator", target, moderator_since=None)


def delete(
    connection: Connection, actor: Actor, person: str, personal_data: Sequence[PersonalData]
) -> None:
    accounts.erase(connection, personal_data, person)
    log.add(connection, Entry(actor, "delete"))


def announce(connection: Connection, actor: Actor, typed: Mapping[str, str], minutes: int) -> float:
    """Takes the place of any other. `typed` has a text for each of one or more languages."""
    if unknown := typed.keys() - languages().keys():
        raise Refusal("bad_request", f"This server has no language {quote(min(unknown))}.")
    texts = {code: clean_text(typed[code], LONGEST_ANNOUNCEMENT, "bad_remark") for code in typed}
    texts = {code: text for code, text in texts.items() if text}
    if not texts:
        raise Refusal("bad_remark", "An announcement needs a text in at least one language.")
    until = actor.at + 60 * minutes
    log.add(connection, Entry(actor, "announce", until=until, texts=texts))
    return until


def end_announcement(connection: Connection, actor: Actor) -> None:
    if log.announcement(connection, actor.at):
        log.add(connection, Entry(actor, "end_announcement"))


def follow_to_account(connection: Connection, now: float, guest: str, account: str) -> bool:
    """A guest takes seats along on signing in, and so must not shed reports, a mute or a new name
    by it. Returns whether the account was renamed."""
    accounts.lock(connection, [account])
    before, after = standing.lock(connection, guest), standing.lock(connection, account)
    actor = Actor(now, "sign_in")
    if before is None or after is None:
        return False
    reports.move(connection, guest, account)
    if (until := before.end_of_mute(now)) and until > (after.muted_until or 0):
        standing.change(connection, account, muted_until=until)
        log.add(connection, Entry(actor, "mute", account, after.name, until=until))
    if not before.is_name_fixed or before.former_name_key != name_key(after.name or ""):
        return False
    is_free = before.name and not accounts.named(connection, name_key(before.name))
    rename(connection, actor, account, before.name if before.name and is_free else account)
    return True


def _target(
    connection: Connection, actor: Actor, person: str, report: str | None = None
) -> Standing:
    """Holds the person until the commit, so that of two who act on one report only one does."""
    accounts.lock(connection, [person])
    target = standing.lock(connection, person)
    if target is None:
        raise Refusal("no_person", "No player has this id. They may have been deleted.")
    if target.is_moderator and actor.source == "moderator":
        raise _out_of_reach()
    if report and all(each.id != report for each in reports.about(connection, person)):
        raise _report_closed()
    return target


def _change(
    connection: Connection, actor: Actor, action: Action, target: Standing, **values: float | None
) -> None:
    standing.change(connection, target.id, **values)
    log.add(connection, Entry(actor, action, target.id, target.name))


def _out_of_reach() -> Refusal:
    return Refusal("is_moderator", "Only the host of the server can do this to a moderator.")


def _report_closed() -> Refusal:
    return Refusal("report_closed", "This report has been dealt with, or has changed.")
