"""A moderator's page and requests, and the announcement that everyone reads."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from begum.features.moderation import actions, models
from begum.features.moderation.routes import TheModeration
from begum.play.callers import Caller
from begum.play.models import Done, Token
from begum.web.rendering import render

router = APIRouter(prefix="/api", tags=["moderation"])
pages = APIRouter(include_in_schema=False)


async def _moderator(caller: Caller, moderation: TheModeration) -> str:
    await moderation.moderators.require(caller.id)
    return caller.id


Moderator = Annotated[str, Depends(_moderator)]


@pages.api_route("/moderation", methods=["GET", "HEAD"])
async def moderation_page(request: Request) -> Response:
    """The same for everyone: all that it shows comes from the routes below."""
    return render(request, "moderation.html")


@router.get("/announcement")
async def announcement(moderation: TheModeration) -> models.Announced:
    """Needs no session. Sockets get each change as a message of type `announcement`."""
    return await moderation.announcements.current()


@router.get("/moderation")
async def overview(by: Moderator, moderation: TheModeration) -> models.Overview:
    return await moderation.moderators.overview(by)


@router.get("/moderation/log")
async def older_actions(
    _: Moderator,
    moderation: TheModeration,
    before: Annotated[int | None, Query(ge=1, lt=2**31)] = None,
) -> models.ModerationLog:
    return await moderation.moderators.log(before)


@router.get("/moderation/players")
async def find_players(
    by: Moderator, moderation: TheModeration, name: str = ""
) -> models.FoundPlayers:
    """By an id, or by a part of a name."""
    return models.FoundPlayers(players=await moderation.moderators.search(by, name))


@router.post("/moderation/players/{person}/dismiss")
async def dismiss_report(
    person: Token, body: models.Dismissal, by: Moderator, moderation: TheModeration
) -> Done:
    await moderation.moderators.do(by, actions.dismiss, person, body.report)
    return Done()


@router.put("/moderation/players/{person}/mute")
async def mute(
    person: Token, body: models.Muting, by: Moderator, moderation: TheModeration
) -> Done:
    """Closes the reports about them."""
    await moderation.moderators.do(by, actions.mute, person, body.minutes, body.report)
    return Done()


@router.delete("/moderation/players/{person}/mute")
async def unmute(person: Token, by: Moderator, moderation: TheModeration) -> Done:
    await moderation.moderators.do(by, actions.unmute, person)
    return Done()


@router.put("/moderation/players/{person}/ban")
async def ban(
    person: Token, body: models.Banning, by: Moderator, moderation: TheModeration
) -> Done:
    """Closes the reports about them, and gives their seats to bots."""
    await moderation.moderators.do(by, actions.ban, person, body.minutes, body.report)
    return Done()


@router.delete("/moderation/players/{person}/ban")
async def unban(person: Token, by: Moderator, moderation: TheModeration) -> Done:
    await moderation.moderators.do(by, actions.unban, person)
    return Done()


@router.put("/moderation/players/{person}/name")
async def fix_name(
    person: Token, body: models.Renaming, by: Moderator, moderation: TheModeration
) -> Done:
    """Gives them a name that they cannot change, and closes the reports of their name."""
    await moderation.moderators.do(by, actions.rename, person, body.name, body.report)
    return Done()


@router.delete("/moderation/players/{person}/name")
async def free_name(person: Token, by: Moderator, moderation: TheModeration) -> Done:
    """Lets them choose their name again."""
    await moderation.moderators.do(by, actions.free_name, person)
    return Done()


@router.put("/moderation/announcement")
async def announce(body: models.NewAnnouncement, by: Moderator, moderation: TheModeration) -> Done:
    """Takes the place of any other."""
    await moderation.moderators.do(by, actions.announce, body.texts, body.minutes)
    return Done()


@router.delete("/moderation/announcement")
async def end_announcement(by: Moderator, moderation: TheModeration) -> Done:
    await moderation.moderators.do(by, actions.end_announcement)
    return Done()
