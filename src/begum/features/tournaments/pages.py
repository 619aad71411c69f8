"""The tournaments' pages."""

from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Request, Response

from begum.features.tournaments.routes import TheTournaments
from begum.features.tournaments.service import Tournaments
from begum.rules import STANDARD
from begum.table import Refusal
from begum.web import rule_wording
from begum.web.languages import Language
from begum.web.rendering import language_of, render
from begum.web.rule_wording import Preset, Wording

router = APIRouter(prefix="/tournaments", include_in_schema=False)
page = partial(router.api_route, methods=["GET", "HEAD"])


@page("")
async def tournaments_page(request: Request) -> Response:
    return render(request, "tournaments.html")


@page("/new")
async def tournament_maker(request: Request) -> Response:
    language = language_of(request)
    return render(
        request,
        "new-tournament.html",
        presets=_presets(language),
        wordings=_house_rules(language),
        standard=STANDARD,
    )


@page("/{tournament_id}")
async def tournament_page(
    request: Request, tournament_id: str, tournaments: TheTournaments
) -> Response:
    return await _show(request, "tournament.html", tournaments, tournament_id)


@page("/{tournament_id}/tv")
async def television(request: Request, tournament_id: str, tournaments: TheTournaments) -> Response:
    return await _show(request, "television.html", tournaments, tournament_id)


async def _show(request: Request, template: str, tournaments: Tournaments, code: str) -> Response:
    try:
        tournament = await tournaments.find(code)
    except Refusal as refusal:
        if refusal.code == "no_tournament":
            return render(request, "no-tournament.html", 404)
        return render(request, "busy.html", 503)
    t = language_of(request).t
    preview = {
        "title": tournament.name or t("Tournament"),
        "text": t("A Hearts tournament. No sign-up, nothing to install."),
    }
    return render(request, template, code=tournament.id, preview=preview)


def _presets(language: Language) -> dict[str, Preset]:
    """A round has a fixed number of hands, so none has a target."""
    presets = {
        key: replace(preset, rules=replace(preset.rules, target=STANDARD.target))
        for key, preset in rule_wording.presets(language).items()
        if key != "quick"
    }
    presets["standard"] = replace(presets["standard"], summary=language.t("The classic game"))
    return presets


def _house_rules(language: Language) -> dict[str, Wording]:
    """Without those that `fixed_rules` overrides."""
    wordings = rule_wording.house_rules(language)
    del wordings["tie"], wordings["exact_target_halves"]
    moon = wordings["moon"]
    labels = {value: label for value, label in moon.labels.items() if value != "auto"}
    return wordings | {"moon": replace(moon, labels=labels)}
