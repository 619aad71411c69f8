"""Making tables."""

from typing import Any, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, StrictBool

from begum.play.callers import Address, AtTable, Caller, TheServices
from begum.play.models import CardList, Level, Number, RulesJson, SettingsBody, TableLink
from begum.rules import PRESETS, Record, Rules, parse_cards
from begum.table import Refusal, Settings, opening
from begum.web.addresses import table_url

router = APIRouter(prefix="/api", tags=["tables"])


class NewTable(SettingsBody):
    rules: RulesJson = None
    bots: Level | list[Level] = Field("medium", description="One level, or one for each other seat")


class MadeTable(TableLink):
    commitment: str = Field(description="The hash of the first deal's seed")


class NewPractice(BaseModel):
    record: dict[str, Any] = Field(description="A hand record that stops where play is to go on")
    seat: Number
    bots: Level = "medium"
    pass_again: StrictBool = Field(False, description="Start from the caller's pass")
    lesson: Literal["first-hand", "moon"] | None = None
    script: CardList = Field(None, description="Bots play the first of these that they may")


class Presets(BaseModel):
    presets: dict[str, dict[str, Any]]


@router.get("/presets")
async def presets() -> Presets:
    """The named rule sets."""
    return Presets(presets={name: rules.to_json() for name, rules in PRESETS.items()})


@router.post("/tables")
async def make_table(
    body: NewTable, caller: Caller, services: TheServices, address: Address, request: Request
) -> MadeTable:
    """A table with the caller as its host, at seat 0. Private, with no timer, unless asked."""
    rules = Rules.parse({} if body.rules is None else body.rules)
    others = body.bots if isinstance(body.bots, list) else [body.bots] * (rules.players - 1)
    if len(others) != rules.players - 1:
        raise Refusal("bad_request", f'"bots" must be one level, or a list of {rules.players - 1}.')
    settings = Settings(**body.model_dump(include=set(Settings._fields)))
    table = await services.new_tables.make(
        caller.id, address, opening.open_table, caller.id, rules, [others[0], *others], settings
    )
    assert table.next_deal
    return MadeTable(
        id=table.id, url=table_url(request, table.id), commitment=table.next_deal.commitment
    )


@router.post("/practice")
async def make_practice(
    body: NewPractice, caller: Caller, services: TheServices, address: Address, request: Request
) -> TableLink:
    """One hand against bots from a given deal, already under way."""
    record, script = Record.parse(body.record), parse_cards(body.script or ())
    table = await services.new_tables.make(
        caller.id,
        address,
        opening.open_practice,
        caller.id,
        body.seat,
        record,
        body.bots,
        pass_again=body.pass_again,
        lesson=body.lesson,
        script=tuple(dict.fromkeys(script)),
    )
    return TableLink(id=table.id, url=table_url(request, table.id))


@router.post("/tables/{table_id}/again")
async def play_again(visit: AtTable, address: Address, request: Request) -> TableLink:
    """The rematch of a finished game: the same table for everyone who asks, already dealt.
    The caller sits down. The others' seats are only held until they turn up."""
    rematch = await visit.services.new_tables.rematch(visit.live, visit.person, address)
    return TableLink(id=rematch, url=table_url(request, rematch))
