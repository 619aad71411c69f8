"""The reviews of one seat's hands in a replay, and of its game as a whole."""

from typing import Any

import orjson

from begum import coach
from begum.features.hints.service import Hints
from begum.features.replays.models import seat_in
from begum.features.replays.queries import Replay, StoredHand
from begum.features.replays.service import Replays, no_hand
from begum.features.reviews import mistakes
from begum.features.reviews.queries import as_reviewed
from begum.features.reviews.reviewer import Progress, Reviewer
from begum.play.live_table import LiveTable
from begum.play.services import Services
from begum.table import Refusal

Json = dict[str, Any]


class Reviews:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._jobs = services.jobs
        self._reviewer = Reviewer(services)
        self._replays = services.get(Replays)
        self._hints = services.get(Hints)
        self._seal = services.seal

    async def of_table(self, live: LiveTable, person: str, hand: int, seat: int | None) -> Json:
        return await self._of(await self._replays.of_table(live, person), person, hand, seat)

    async def of_link(self, replay_id: str, person: str, hand: int, seat: int | None) -> Json:
        return await self._of(await self._replays.of_link(replay_id, person), person, hand, seat)

    async def mistakes_of(self, person: str) -> Json:
        await self._jobs.caught_up()  # a game that has just ended is found by its result
        return await self._database.read(mistakes.by_kind, person)

    async def _of(self, replay: Replay, person: str, hand: int, seat: int | None) -> Json:
        if not replay.dealt_here:
            await self._hints.refuse_in_rated_game(person)
            await self._seal.refuse_coach(person, list(replay.holdings))
        if hand not in range(len(replay.hands)):
            raise no_hand()
        asked = replay.hands[hand]
        seat = seat_in(asked, person) if seat is None else seat
        if seat is None or not _has_seat(asked, seat):
            raise Refusal("bad_request", '"seat" must be one of this hand\'s seats.')
        places = [place for place, each in enumerate(replay.hands) if _goes_with(each, asked, seat)]
        records = [as_reviewed(replay.hands[at].record, replay.is_duplicate) for at in places]
        asked_for = await self._reviewer.ask(records, seat, places.index(hand), person)
        progress = dict(zip(places, asked_for, strict=True))
        return {
            "seat": seat,
            "hands": [_hand_progress(place, each) for place, each in progress.items()],
            "review": progress[hand].review,
            "game": _game(progress),
        }


def _has_seat(hand: StoredHand, seat: int) -> bool:
    return seat in range(len(orjson.loads(hand.record)["deal"]))


def _goes_with(hand: StoredHand, asked: StoredHand, seat: int) -> bool:
    """A latecomer's game leaves out the hands that a bot played in their seat."""
    if hand.people and asked.people:
        return hand.people[seat] == asked.people[seat]
    return _has_seat(hand, seat)


def _hand_progress(place: int, progress: Progress) -> Json:
    review: Json = dict(progress.review or {})
    summary = {key: review[key] for key in ("points", "par", "play", "luck", "grades") if review}
    return progress._asdict() | {"hand": place, "summary": summary or None}


def _game(progress: dict[int, Progress]) -> Json | None:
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
