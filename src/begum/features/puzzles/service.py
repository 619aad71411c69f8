"""Sets people puzzles, and judges their answers."""

import asyncio
import heapq
import re
from collections.abc import Mapping

from begum.features.puzzles import queries, set_aside
from begum.features.puzzles.mistakes import OwnPuzzle, next_mistake
from begum.features.puzzles.models import OWN, Judgement, PuzzleStanding, SetPuzzle, Topic, view_of
from begum.features.puzzles.queries import Answer, Offer
from begum.play.services import Services
from begum.puzzles import Puzzle
from begum.rules import Cards, Position, RuleError, names, parse_cards
from begum.rules.passing import check_pass
from begum.table import Refusal

_ID = re.compile("[0-9a-f]{1,64}")
# A puzzle is drawn from those nearest to a rating at which the player solves two in three.
_EASIER_BY = 120
_DRAWN_FROM = 20
_OWN_EVERY = 3


class Puzzles:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._limiter = services.limiter
        self._clock = services.clock
        self._chance = services.chance

    async def standing(self, person: str) -> PuzzleStanding:
        return PuzzleStanding(**(await self._database.read(queries.player, person)).to_json())

    async def next(self, person: str, topic: Topic | None) -> SetPuzzle:
        """The stored offer is the only one ever sent, so all tabs and servers agree on it."""
        while True:
            offer = await self._database.read(queries.offered, person, topic or "")
            if offer is None:
                self._limiter.spend("puzzles_per_person", person)
                offer = await self._choose(person, topic)
                await self._database.write(queries.make_offer, person, topic or "", offer)
            elif found := await self._find(person, offer.puzzle):
                puzzle, mistake = found
                return SetPuzzle(
                    id=offer.puzzle,
                    position=puzzle.position.to_json(),
                    rating=offer.rating,
                    own=mistake is not None,
                    view=view_of(puzzle.position),
                )
            else:  # an upgrade has taken it out of the stock
                await self._database.write(queries.withdraw, person, offer.puzzle)

    async def answer(self, person: str, typed_id: str, cards: Cards, is_pass: bool) -> Judgement:
        self._limiter.spend("puzzles_per_person", person)
        puzzle_id = typed_id.strip().lower()
        found = await self._find(person, puzzle_id) if _ID.fullmatch(puzzle_id) else None
        if found is None:
            raise Refusal("no_puzzle", "There is no such puzzle.")
        puzzle, mistake = found
        cards = _legal(puzzle.position, cards, is_pass)
        given = Answer(puzzle_id, " ".join(names(cards)), puzzle.is_right(cards), self._clock())
        counted, player = await self._database.write(
            queries.count_answer, person, given, None if mistake else puzzle.rating
        )
        return Judgement(
            right=counted.is_right,
            answers=[names(answer) for answer in puzzle.answers],
            chosen=counted.chosen.split(),
            mistake=names(mistake) if mistake else None,
            theme=puzzle.theme,
            measure=puzzle.measure,
            change=counted.change,
            **puzzle.explain(mistake or parse_cards(counted.chosen)),
            **player.to_json(),
        )

    async def _find(self, person: str, puzzle_id: str) -> tuple[Puzzle, Cards | None] | None:
        """A puzzle and, if it is the person's own, the mistake that they made in the game."""
        if puzzle := (await _stock()).get(puzzle_id):
            return puzzle, None
        own = await self._database.read(queries.own, person, puzzle_id)
        return OwnPuzzle.from_json(own) if own else None

    async def _choose(self, person: str, topic: Topic | None) -> Offer:
        rating = (await self._database.read(queries.player, person)).skill.shown
        answered = await self._database.read(queries.answered, person)
        offer = await self._from_stock(topic, answered, rating - _EASIER_BY)
        is_own_turn = offer is None or (len(answered) + 1) % _OWN_EVERY == 0
        if topic in (None, OWN) and is_own_turn:
            offer = await self._from_mistakes(person, answered, rating) or offer
        if offer is None:
            raise Refusal(
                "no_puzzle", "There is no puzzle of this kind that you have not answered."
            )
        return offer

    async def _from_mistakes(self, person: str, answered: set[str], rating: int) -> Offer | None:
        found = await self._database.read(next_mistake, person, answered, rating)
        if found is None:
            return None
        own_id, own = found
        await self._database.write(queries.add_own, person, own_id, own.to_json(), self._clock())
        return Offer(own_id, rating)

    async def _from_stock(
        self, topic: Topic | None, answered: set[str], target: int
    ) -> Offer | None:
        ratings = await self._database.read(queries.ratings)
        left = [
            Offer(puzzle_id, round(ratings.get(puzzle_id, puzzle.rating)))
            for puzzle_id, puzzle in (await _stock()).items()
            if topic in (None, puzzle.theme) and puzzle_id not in answered
        ]
        nearest = heapq.nsmallest(_DRAWN_FROM, left, key=lambda offer: abs(offer.rating - target))
        return self._chance.choice(nearest) if nearest else None


async def _stock() -> Mapping[str, Puzzle]:
    return await asyncio.to_thread(set_aside.rated)  # the first call reads the file


def _legal(position: Position, cards: Cards, is_pass: bool) -> Cards:
    if is_pass != position.must_pass:
        wanted = 'three cards as "pass"' if position.must_pass else 'one card as "play"'
        raise RuleError("bad_pass", f"This puzzle asks for {wanted}.")
    if is_pass:
        return check_pass(cards, position.dealt, position.seat)
    position.tricks.check(cards[0], position.holding)
    return cards
