"""Making, joining, running and following a tournament."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from begum.features.tournaments import models, spreadsheet
from begum.features.tournaments.models import OnePlayer, OneRound, TournamentView
from begum.features.tournaments.service import Tournaments, read_code
from begum.features.tournaments.views import Views
from begum.play.callers import Address, Caller, identify_if_known, service, services_of
from begum.play.models import Done, TableLink
from begum.web.addresses import own_base, public_base
from begum.web.qr_codes import QR_CODE, qr_code
from begum.web.rendering import language_of

router = APIRouter(prefix="/api/tournaments", tags=["tournaments"])
mine = APIRouter(prefix="/api/me", tags=["tournaments"])
TheTournaments = Annotated[Tournaments, service(Tournaments)]


async def _code(tournament_id: str) -> str:
    return read_code(tournament_id)


Code = Annotated[str, Depends(_code)]


def _url(request: Request, code: str) -> str:
    return f"{public_base(request) or own_base(request)}/tournaments/{code}"


def _view(request: Request, views: Views, person: str | None, brief: bool = False) -> Response:
    url = public_base(request) and _url(request, views.state.tournament.id)
    view = views.of(person, services_of(request).clock(), url, brief)
    return Response(view, media_type="application/json")


@mine.get("/tournaments", response_model=models.MyTournaments)
async def my_tournaments(caller: Caller, tournaments: TheTournaments) -> object:
    """The 12 latest that the caller runs or has joined, unfinished ones first."""
    return {"tournaments": await tournaments.mine(caller.id)}


@router.post("")
async def make_tournament(
    request: Request,
    body: models.NewTournament,
    caller: Caller,
    address: Address,
    tournaments: TheTournaments,
) -> TableLink:
    """The caller runs it, and plays only if they join."""
    code = await tournaments.make(caller.id, address, body)
    return TableLink(id=code, url=_url(request, code))


@router.get("/{tournament_id}", response_model=TournamentView)
async def tournament(
    request: Request, code: Code, tournaments: TheTournaments, brief: bool = False
) -> Response:
    """Needs no session. With `brief`, `standings` and `tables` are left empty."""
    caller = await identify_if_known(request)
    person = caller.id if caller else None
    return _view(request, await tournaments.look(code, person), person, brief)


@router.post("/{tournament_id}/join", response_model=TournamentView)
async def join_tournament(
    request: Request, caller: Caller, code: Code, tournaments: TheTournaments
) -> Response:
    """From the next round. Someone who left comes back, also to a table that is still playing."""
    await tournaments.join(code, caller.id)
    return _view(request, await tournaments.views(code), caller.id)


@router.post("/{tournament_id}/leave", response_model=TournamentView)
async def leave_tournament(
    request: Request, caller: Caller, code: Code, tournaments: TheTournaments
) -> Response:
    """A bot finishes the caller's round, and they are not seated again unless they join."""
    await tournaments.leave(code, caller.id)
    return _view(request, await tournaments.views(code), caller.id)


@router.post("/{tournament_id}/ready", response_model=TournamentView)
async def ask_for_next_round(
    request: Request, caller: Caller, code: Code, tournaments: TheTournaments
) -> Response:
    """While the view has `ready`, the round starts once more than half of the players ask."""
    await tournaments.ask_to_start(code, caller.id)
    return _view(request, await tournaments.views(code), caller.id)


@router.post("/{tournament_id}/start", response_model=TournamentView)
async def start_round(
    request: Request, body: OneRound, caller: Caller, code: Code, tournaments: TheTournaments
) -> Response:
    """The organiser starts the next round."""
    await tournaments.start(code, caller.id, body.round)
    return _view(request, await tournaments.views(code), caller.id)


@router.post("/{tournament_id}/end-round", response_model=TournamentView)
async def end_round(
    request: Request, body: OneRound, caller: Caller, code: Code, tournaments: TheTournaments
) -> Response:
    """The organiser has bots play out what is left of the round, which takes a few seconds."""
    await tournaments.end_round(code, caller.id, body.round)
    return _view(request, await tournaments.views(code), caller.id)


@router.post("/{tournament_id}/remove", response_model=TournamentView)
async def remove_player(
    request: Request, body: OnePlayer, caller: Caller, code: Code, tournaments: TheTournaments
) -> Response:
    """The organiser takes a player out of their seat and the standings. They cannot join again."""
    await tournaments.remove(code, caller.id, body.person)
    return _view(request, await tournaments.views(code), caller.id)


@router.post("/{tournament_id}/readmit", response_model=TournamentView)
async def readmit_player(
    request: Request, body: OnePlayer, caller: Caller, code: Code, tournaments: TheTournaments
) -> Response:
    """The organiser lets a removed player back in, from the next round."""
    await tournaments.readmit(code, caller.id, body.person)
    return _view(request, await tournaments.views(code), caller.id)


@router.post("/{tournament_id}/settings", response_model=TournamentView)
async def change_tournament(
    request: Request,
    body: models.TournamentSettings,
    caller: Caller,
    code: Code,
    tournaments: TheTournaments,
) -> Response:
    """The organiser changes those given."""
    await tournaments.change_settings(code, caller.id, body)
    return _view(request, await tournaments.views(code), caller.id)


@router.post("/{tournament_id}/call-off", response_model=TournamentView)
async def call_off(
    request: Request, caller: Caller, code: Code, tournaments: TheTournaments
) -> Response:
    """The organiser ends it with no winner."""
    await tournaments.call_off(code, caller.id)
    return _view(request, await tournaments.views(code), caller.id)


@router.get("/{tournament_id}/room")
async def room(caller: Caller, code: Code, tournaments: TheTournaments) -> models.Room:
    """For the organiser: how far each table has come, and whom it is waiting for."""
    return await tournaments.room(code, caller.id)


@router.get("/{tournament_id}/rounds/{number}")
async def round_results(
    code: Code, number: int, tournaments: TheTournaments
) -> models.RoundResults:
    """Each deal's cards, and its results side by side, once the round has ended."""
    return await tournaments.round_results(code, number)


@router.get(
    "/{tournament_id}/standings.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
)
async def standings_csv(request: Request, code: Code, tournaments: TheTournaments) -> Response:
    """The standings for a spreadsheet, with headings in the reader's language."""
    state = await tournaments.state(code)
    headers = {"content-disposition": spreadsheet.content_disposition(state)}
    file = spreadsheet.standings_csv(state, language_of(request))
    return Response(file, headers=headers, media_type="text/csv")


@router.get("/{tournament_id}/qr.svg", response_class=Response, responses=QR_CODE)
async def tournament_qr_code(request: Request, code: Code, tournaments: TheTournaments) -> Response:
    """The tournament's link as a QR code."""
    return qr_code(_url(request, (await tournaments.find(code)).id))


@router.post("/{tournament_id}/report")
async def report_tournament(
    body: models.TournamentComplaint,
    caller: Caller,
    address: Address,
    code: Code,
    tournaments: TheTournaments,
) -> Done:
    """Tells the moderators about the organiser, quoting the tournament's name."""
    await tournaments.report(code, caller.id, address, body.reason, body.note)
    return Done()
