"""The pages that lead to a table, and the table itself."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from itertools import product

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from begum.formats.json_text import parse_json
from begum.play.routes import invitations
from begum.rules import PRESETS, STANDARD, RuleError, Rules
from begum.rules.rule_set import OPTIONS
from begum.table import Refusal
from begum.table.kinds import Kind
from begum.web import rule_wording
from begum.web.assets import accepted_encoding
from begum.web.rendering import language_of, render

_RULES_PAGES_KEPT = 16

router = APIRouter(include_in_schema=False)
# Chat apps and uptime checks ask with HEAD.
page = partial(router.api_route, methods=["GET", "HEAD"])


@page("/")
async def front_page(request: Request) -> Response:
    return render(request, "front.html")


@page("/new")
async def table_maker(request: Request) -> Response:
    language = language_of(request)
    return render(
        request,
        "maker.html",
        presets=rule_wording.presets(language),
        wordings=rule_wording.house_rules(language),
        options=OPTIONS,
        standard=STANDARD,
    )


@page("/t/{table_id}")
async def table(request: Request, table_id: str) -> Response:
    try:
        invitation = await invitations.describe(request, table_id)
    except Refusal as refusal:
        return _refused(request, refusal)
    if invitation["kind"] is Kind.DEVICE:
        return RedirectResponse(f"/t/{invitation['id']}/review")
    language = language_of(request)
    t = language.t
    host = invitation["host"] is not None and invitation["seats"][invitation["host"]]["name"]
    title = t("{name} invites you to Hearts", name=host) if host else t("Come and play Hearts")
    differences = rule_wording.differences(language, Rules.parse(invitation["rules"]))
    text = " ".join([t("Tap to take a seat. No sign-up, nothing to install."), *differences])
    return render(
        request,
        "table.html",
        table_id=invitation["id"],
        # A table whose deals others play too has no seat to offer.
        preview=None if invitation["belongs_to"] else {"title": title, "text": text},
        opens_on_room=invitation["seat"] is None or invitation["phase"] == "waiting",
    )


@page("/d/{game_id}")
async def device_game(request: Request, game_id: str) -> Response:
    """The same page for every game: the device alone knows whether it has this one."""
    return render(request, "table.html")


@page("/learn")
async def first_lesson(request: Request) -> Response:
    return render(request, "learn.html", lesson="first-hand")


@page("/learn/moon")
async def moon_lesson(request: Request) -> Response:
    return render(request, "learn.html", lesson="moon")


@page("/rules")
async def rules_page(request: Request) -> Response:
    """The standard game, or that of `?table=ID`, `?preset=NAME` or `?rules=JSON`."""
    asked = request.query_params
    table_id = None
    try:
        if "table" in asked:
            invitation = await invitations.describe(request, asked["table"])
            table_id, rules = invitation["id"], Rules.parse(invitation["rules"])
        elif "rules" in asked:
            rules = Rules.parse(parse_json(asked["rules"]))
        else:
            rules = PRESETS[asked.get("preset", "standard")]
    except Refusal as refusal:
        return _refused(request, refusal)
    except (RuleError, KeyError):
        return render(request, "not-found.html", 404)
    return _describe(request, rules, table_id)


@page("/offline/rules")
async def any_rules_page(request: Request) -> Response:
    """The rules page that a device keeps, which can turn itself into that of any rule set."""
    # Every device fetches it in each language, and it costs ten other pages.
    kept: dict[object, Response] = request.app.state.rules_pages
    key = (str(request.url), language_of(request).code, accepted_encoding(request, "gzip"))
    if key not in kept:
        if len(kept) == _RULES_PAGES_KEPT:
            kept.clear()
        kept[key] = _describe(request, STANDARD, is_for_any_rules=True)
    return kept[key]


def _describe(
    request: Request, rules: Rules, table_id: str | None = None, is_for_any_rules: bool = False
) -> Response:
    language = language_of(request)
    wordings = rule_wording.house_rules(language)

    def sentences(rules: Rules) -> dict[str, str]:
        return {key: each.sentences[getattr(rules, key)] for key, each in wordings.items()}

    def variants(keys: Sequence[str]) -> Iterator[tuple[dict[str, object], Rules]]:
        for values in product(*(wordings[key].sentences for key in keys)):
            chosen = dict(zip(keys, values, strict=True))
            with suppress(RuleError):  # some do not go together
                yield chosen, Rules.parse(chosen)

    return render(
        request,
        "rules.html",
        rules=rules,
        table_id=table_id,
        presets=rule_wording.presets(language),
        differences=rule_wording.differences(language, rules),
        length_of_game=rule_wording.length_of_game(language, rules),
        sentences=sentences,
        points_of=lambda rules: {str(card): points for card, points in rules.card_points.items()},
        is_for_any_rules=is_for_any_rules,
        variants=variants,
        standard=asdict(STANDARD),
    )


def _refused(request: Request, refusal: Refusal) -> Response:
    if refusal.code == "no_table":
        return render(request, "no-table.html", 404)
    if refusal.code == "banned":
        # The table's page says until when, in the reader's time zone, and goes on afterwards.
        table_id = request.path_params.get("table_id") or request.query_params["table"]
        return render(request, "table.html", 403, table_id=table_id, opens_on_room=True)
    return render(request, "busy.html", 429 if refusal.code == "rate_limited" else 503)
