"""What the server stores, in a player's words. A test fails if a table is not named here."""
# ruff: noqa: E501 (a text to be translated is one literal)

from math import ceil
from typing import NamedTuple

from begum.features.chat import service as chat
from begum.features.moderation import service as moderation
from begum.features.tournaments.schedule import LONGEST_IDLE
from begum.play.callers import COOKIE, COOKIE_SECONDS
from begum.web.languages import Language
from begum.web.rendering import LANGUAGE_COOKIE, LANGUAGE_COOKIE_SECONDS
from begum.web.site import Site

_HOUR = 3600
_DAY = 24 * _HOUR

ABOUT_NOBODY = "daily_days daily_tallies daily_expert_hands puzzle_ratings"


class Holding(NamedTuple):
    name: str
    what: str
    how_long: str
    tables: str = ""  # their SQL names


def stored(language: Language, site: Site) -> list[Holding]:
    t = language.t
    until_deleted = t("Until you delete your data.")
    for_ever = t("For ever. When you delete your data, your name goes from them.")
    return [
        Holding(
            t("You"),
            t(
                "A random id, the name and portrait that you chose, when you first came and each time you signed in, and whom you have blocked."
            ),
            until_deleted,
            "people sessions blocks",
        ),
        Holding(
            t("Your account, if you make one"),
            t(
                "Your password and recovery code, as hashes that cannot be read back. Your rating, and the accounts that you have played against."
            ),
            until_deleted,
            "accounts meetings",
        ),
        Holding(
            t("Finished games"),
            t(
                "Who sat where, each card and when it was played, the result, and the coach's reviews. This includes the daily deals, and games against bots that your device has sent."
            ),
            for_ever,
            "events tables seats hands results reviews daily_tries",
        ),
        Holding(
            t("Unfinished games"),
            t("The same, and who is waiting for a seat."),
            t(
                "Deleted when nothing has happened in them for {time}. Shared hands stay, and rated games are played to the end.",
                time=duration(language, site.abandoned_days * _DAY),
            )
            if site.abandoned_days
            else for_ever,
            "claims",
        ),
        Holding(
            t("Your progress"),
            t("Your statistics, your answers to puzzles, and your last search for a match."),
            until_deleted,
            "tallies puzzle_players puzzle_answers open_puzzles own_puzzles tickets",
        ),
        Holding(
            t("Uploads and links"),
            t(
                "Records that you upload, with any names in them, and links to hands that you share."
            ),
            until_deleted,
            "replays",
        ),
        Holding(
            t("Tournaments"),
            t("The name, the organiser, who entered, and their seats and scores."),
            t(
                "For ever, like games. One that was never played is deleted {time} after it is called off.",
                time=duration(language, LONGEST_IDLE),
            ),
            "tournaments tournament_entries tournament_tables tournament_seats",
        ),
        Holding(
            t("Chat"),
            t("What you say at a table."),
            t("For {time}, or until you delete your data.", time=duration(language, chat.KEPT_FOR)),
            "remarks",
        ),
        Holding(
            t("Reports"),
            t("Who reported whom and why, with that player's name and last messages."),
            t(
                "Until a moderator closes the report, or its maker deletes their data. If the reported player deletes theirs, it stays until it is {time} old.",
                time=duration(language, moderation.KEPT_ABOUT_THE_DELETED),
            ),
            "reports",
        ),
        Holding(
            t("Moderation"),
            t(
                "Any mute, ban or new name that you are under, with the name that you had. A log of what moderators did, to whom and for what."
            ),
            t(
                "The log keeps an entry for {time}. Deleting your data takes you out of it, but what a moderator did stays under their bare id.",
                time=duration(language, moderation.LOG_KEPT_FOR),
            ),
            "moderation_log",
        ),
        Holding(
            t("Work in hand"),
            t("Your id, beside something still to be done, such as a review that you asked for."),
            t("Until it is done."),
            "jobs review_queue uncounted bulletins",
        ),
    ]


def cookies(language: Language) -> list[Holding]:
    t = language.t
    return [
        Holding(
            COOKIE,
            t("A cookie by which the server knows you. It is set when first needed."),
            t(
                "For {time} after your last visit, or until you sign out.",
                time=duration(language, COOKIE_SECONDS),
            ),
        ),
        Holding(
            LANGUAGE_COOKIE,
            t("A cookie with the language that you chose."),
            t("For {time}.", time=duration(language, LANGUAGE_COOKIE_SECONDS)),
        ),
    ]


def duration(language: Language, seconds: float) -> str:
    """Rounded up, so that the page never promises too short a time."""
    tn = language.tn
    if seconds >= _DAY:
        return tn("{n} day", "{n} days", ceil(seconds / _DAY))
    return tn("{n} hour", "{n} hours", ceil(seconds / _HOUR))
