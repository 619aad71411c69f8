"""One position, one decision, then the explanation."""

from typing import Annotated, Self

from fastapi import APIRouter
from pydantic import BaseModel, BeforeValidator, Field, model_validator

from begum.features.puzzles.models import Judgement, PuzzleStanding, SetPuzzle, Topic
from begum.features.puzzles.service import Puzzles
from begum.play.callers import Caller, service
from begum.play.models import CardList
from begum.rules import Card, parse_cards
from begum.rules.typed import read_word

router = APIRouter(prefix="/api", tags=["puzzles"])
ThePuzzles = Annotated[Puzzles, service(Puzzles)]
AnyTopic = Annotated[Topic | None, BeforeValidator(lambda typed: read_word(typed) or None)]


class PuzzleAnswer(BaseModel):
    passed: CardList = Field(None, alias="pass")
    play: str | None = None

    @model_validator(mode="after")
    def _has_one_choice(self) -> Self:
        if (self.passed is None) == (self.play is None):
            raise ValueError('An answer has either "pass" or "play"')
        return self


@router.get("/puzzles/next")
async def next_puzzle(caller: Caller, puzzles: ThePuzzles, theme: AnyTopic = None) -> SetPuzzle:
    """A puzzle that suits the caller's rating, and the same one until they answer it."""
    return await puzzles.next(caller.id, theme)


@router.post("/puzzles/{puzzle_id}/answer")
async def answer_puzzle(
    puzzle_id: str, body: PuzzleAnswer, caller: Caller, puzzles: ThePuzzles
) -> Judgement:
    """Only the first legal answer counts. Any later one gets the judgement of the first."""
    cards = parse_cards(body.passed) if body.play is None else (Card.parse(body.play),)
    return await puzzles.answer(caller.id, puzzle_id, cards, is_pass=body.play is None)


@router.get("/me/puzzles")
async def puzzle_standing(caller: Caller, puzzles: ThePuzzles) -> PuzzleStanding:
    return await puzzles.standing(caller.id)
