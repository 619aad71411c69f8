"""The coach: a hint for the decision at hand, and reviews of finished hands."""

from typing import Any, Literal

import orjson
from fastapi import APIRouter
from pydantic import BaseModel, Field

from begum import coach
from begum.features.replays.models import seat_in
from begum.features.replays.queries import Replay, StoredHand
from begum.features.replays.routes import no_hand, replay_of_link, replay_of_table
from begum.features.reviews.service import Progress
from begum.play.callers import AtTable, Caller, TheServices
from begum.play.models import Number
from begum.play.services import Services
from begum.table import Refusal

router = APIRouter(prefix="/api", tags=["coach"])


class AskHint(BaseModel):
    decision: str | None = Field(None, max_length=64, description="Refused if it is not open")


class Choice(BaseModel):
    cards: list[str]
    points: float = Field(description="The points that the caller can expect in this hand")
    win: float = Field(description="The caller's chance to win the game")
    loss: float = Field(description="How much worse than the best, in the hint's `measure`")


class Hint(BaseModel):
    kind: Literal["pass", "play"]
    cards: list[str]
    measure: Literal["points", "win"]
    choices: list[Choice] = Field(description="Best first")
    reason: dict[str, Any] | None = Field(description="A `code`, and the facts that it names")


class AskReview(BaseModel):
    hand: Number = Field(0, description="An index into `hands`. That hand is reviewed first.")
    seat: Number | None = Field(None, description="The caller's own, unless given")


class HandProgress(BaseModel):
    hand: int
    state: Literal["waiting", "running", "done", "failed"]
    graded: int
    decisions: int | None
    summary: dict[str, Any] | None = Field(description="`points`, `par`, `play`, `luck`, `grades`")


class Reviews(BaseModel):
    seat: int
    hands: list[HandProgress]
    review: dict[str, Any] | None = Field(description="Of the hand asked for, once it is done")
    game: dict[str, Any] | None = Field(description="Of all the hands, once all are done")


@router.post("/tables/{table_id}/hint")
async def hint(body: AskHint, visit: AtTable) -> Hint:
    """What `expert` would do with what the caller knows, and what each choice costs."""
    visit.services.limiter.spend("hints_per_person", visit.person)
    advice = await visit.services.hints.give(visit.live.table, visit.person, body.decision)
    return Hint.model_validate(advice)


@router.post("/tables/{table_id}/review")
async def review_table(body: AskReview, visit: AtTable) -> Reviews:
    """Starts the reviews of one seat's finished hands, and says how they stand. Poll it."""
    return await _review(visit.services, await replay_of_table(visit), body, visit.person)


@router.post("/replays/{replay_id}/review")
async def review_replay(
    replay_id: str, body: AskReview, caller: Caller, services: TheServices
) -> Reviews:
    """The same, for the hands behind a link."""
    return await _review(services, await replay_of_link(services, replay_id), body, caller.id)


async def _review(services: Services, replay: Replay, body: AskReview, person: str) -> Reviews:
    if not replay.dealt_here:
        await services.hints.refuse_in_rated_game(person)
    if body.hand not in range(len(replay.hands)):
        raise no_hand()
    asked = replay.hands[body.hand]
    seat = seat_in(asked, person) if body.seat is None else body.seat
    if seat is None or not _has_seat(asked, seat):
        raise Refusal("bad_request", '"seat" must be one of this hand\'s seats.')
    places = [place for place, hand in enumerate(replay.hands) if _goes_with(hand, asked, seat)]
    records = [replay.hands[place].record for place in places]
    asked_for = await services.reviewer.ask(records, seat, places.index(body.hand), person)
    progress = dict(zip(places, asked_for, strict=True))
    review = progress[body.hand].review
    return Reviews(
        seat=seat,
        hands=[_hand_progress(place, each) for place, each in progress.items()],
        review=review and dict(review),
        game=_game(progress),
    )


def _has_seat(hand: StoredHand, seat: int) -> bool:
    return seat in range(len(orjson.loads(hand.record)["deal"]))


def _goes_with(hand: StoredHand, asked: StoredHand, seat: int) -> bool:
    """A latecomer's game leaves out the hands that a bot played in their seat."""
    if hand.people and asked.people:
        return hand.people[seat] == asked.people[seat]
    return _has_seat(hand, seat)


def _hand_progress(place: int, progress: Progress) -> HandProgress:
    review: dict[str, Any] = dict(progress.review or {})
    summary = {key: review[key] for key in ("points", "par", "play", "luck", "grades") if review}
    fields = progress._asdict() | {"hand": place, "summary": summary or None}
    return HandProgress.model_validate(fields)


def _game(progress: dict[int, Progress]) -> dict[str, Any] | None:
    reviews = {place: each.review for place, each in progress.items() if each.review}
    finished = [place for place, review in reviews.items() if review["points"] is not None]
    if len(reviews) < len(progress) or not finished:
        return None
    game = coach.summarise_game([reviews[place] for place in finished])
    costliest = [
        {"hand": place, "verdict": reviews[place]["decisions"][moment["decision"]]}
        for moment in game["costliest"]
        for place in [finished[moment["hand"]]]
    ]
    return {**game, "costliest": costliest}
