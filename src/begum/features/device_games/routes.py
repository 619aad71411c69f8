"""Catching up: a device sends the finished hands of its games."""

from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel, Field

from begum.features.device_games.service import DeviceGames
from begum.features.device_games.uploads import SentGame
from begum.play.callers import Address, Caller, service
from begum.table import Phase
from begum.web.addresses import table_url

router = APIRouter(prefix="/api", tags=["device games"])
TheGames = Annotated[DeviceGames, service(DeviceGames)]
GameId = Annotated[str, Path(pattern="^[A-Za-z0-9_-]{8,64}$", description="The device's own")]


class KeptGame(BaseModel):
    id: str = Field(description="Of the table that holds its finished hands")
    url: str = Field(description="The page of its replay and review")
    hands: int = Field(description="How many the server has")
    over: bool


@router.post("/device-games/{game_id}")
async def keep_game(
    game_id: GameId,
    body: SentGame,
    caller: Caller,
    games: TheGames,
    address: Address,
    request: Request,
) -> KeptGame:
    """Replays and keeps hands that were played on a device. Sending them again changes nothing."""
    table = await games.keep(caller.id, address, game_id, body)
    url = f"{table_url(request, table.id)}/review"
    return KeptGame(id=table.id, url=url, hands=table.number, over=table.phase is Phase.OVER)
