"""Who has been set which puzzle, what they answered, and the ratings that came of it."""

from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Row, Table, delete, select

from begum.features.puzzles import rating
from begum.features.puzzles.rating import Skill
from begum.features.puzzles.schema import (
    open_puzzles,
    own_puzzles,
    puzzle_answers,
    puzzle_players,
    puzzle_ratings,
)
from begum.infra.database.upserts import insert_if_new
from begum.people.personal_data import Json
from begum.people.schema import people
from begum.people.service import no_session

_EXPORT_PAGE = 200


class Player(NamedTuple):
    skill: Skill = rating.NEWCOMER
    answered: int = 0
    solved: int = 0
    streak: int = 0

    def to_json(self) -> Json:
        counts = {"answered": self.answered, "solved": self.solved, "streak": self.streak}
        return {"rating": self.skill.shown, **counts}


class Offer(NamedTuple):
    puzzle: str
    rating: int


class Answer(NamedTuple):
    puzzle: str
    chosen: str
    is_right: bool
    answered_at: float
    change: int | None = None


def _lock(connection: Connection, person: str) -> None:
    """Makes a person's writes, and their deletion, wait for each other."""
    if not connection.scalar(select(people.c.id).filter_by(id=person).with_for_update()):
        raise no_session()


def player(connection: Connection, person: str) -> Player:
    row = connection.execute(select(puzzle_players).filter_by(person_id=person)).first()
    if row is None:
        return Player()
    return Player(Skill(row.mu, row.sigma), row.answered, row.solved, row.streak)


def answered(connection: Connection, person: str) -> set[str]:
    return set(connection.scalars(select(puzzle_answers.c.puzzle).filter_by(person_id=person)))


def ratings(connection: Connection) -> dict[str, float]:
    return dict(connection.execute(select(puzzle_ratings.c.puzzle, puzzle_ratings.c.mu)).all())


def offered(connection: Connection, person: str, theme: str) -> Offer | None:
    query = select(open_puzzles.c.puzzle, open_puzzles.c.rating)
    row = connection.execute(query.filter_by(person_id=person, theme=theme)).first()
    return Offer(*row) if row else None


def add_own(connection: Connection, person: str, puzzle: str, data: Json, now: float) -> None:
    _lock(connection, person)
    row = {"puzzle": puzzle, "data": orjson.dumps(data).decode(), "made_at": now}
    insert_if_new(connection, own_puzzles, person_id=person, **row)


def own(connection: Connection, person: str, puzzle: str) -> Json | None:
    data = connection.scalar(select(own_puzzles.c.data).filter_by(person_id=person, puzzle=puzzle))
    return dict(orjson.loads(data)) if data else None


def make_offer(connection: Connection, person: str, theme: str, offer: Offer) -> None:
    """Changes nothing if another request has set a puzzle since, or answered this one."""
    _lock(connection, person)
    if _answer_to(connection, person, offer.puzzle) is None:
        insert_if_new(connection, open_puzzles, person_id=person, theme=theme, **offer._asdict())


def withdraw(connection: Connection, person: str, puzzle: str) -> None:
    connection.execute(delete(open_puzzles).filter_by(person_id=person, puzzle=puzzle))


def _answer_to(connection: Connection, person: str, puzzle: str) -> Answer | None:
    query = select(*puzzle_answers.c[Answer._fields]).filter_by(person_id=person, puzzle=puzzle)
    row = connection.execute(query).first()
    return Answer(*row) if row else None


def count_answer(
    connection: Connection, person: str, answer: Answer, first_rating: int | None
) -> tuple[Answer, Player]:
    """Returns the answer that counts, which is the first. With no `first_rating` it is unrated."""
    _lock(connection, person)
    before = player(connection, person)
    if earlier := _answer_to(connection, person, answer.puzzle):
        return earlier, before
    skill = before.skill
    if first_rating is not None:
        skill = _rate(connection, skill, answer, first_rating)
        answer = answer._replace(change=skill.shown - before.skill.shown)
    counts = {
        "answered": before.answered + 1,
        "solved": before.solved + answer.is_right,
        "streak": before.streak + 1 if answer.is_right else 0,
    }
    row = skill._asdict() | counts
    if not insert_if_new(connection, puzzle_players, person_id=person, **row):
        connection.execute(puzzle_players.update().filter_by(person_id=person), row)
    connection.execute(puzzle_answers.insert(), {"person_id": person, **answer._asdict()})
    withdraw(connection, person, answer.puzzle)
    return answer, Player(skill, **counts)


def _rate(connection: Connection, solver: Skill, answer: Answer, first_rating: int) -> Skill:
    """Stores the puzzle's new rating, and returns the solver's."""
    first = rating.untried(first_rating)._asdict()
    insert_if_new(connection, puzzle_ratings, puzzle=answer.puzzle, **first)
    query = select(puzzle_ratings.c.mu, puzzle_ratings.c.sigma).filter_by(puzzle=answer.puzzle)
    puzzle = Skill(*connection.execute(query.with_for_update()).one())
    solver, puzzle = rating.after_answer(solver, puzzle, answer.is_right)
    connection.execute(puzzle_ratings.update().filter_by(puzzle=answer.puzzle), puzzle._asdict())
    return solver


def _page(connection: Connection, table: Table, person: str, after: str | None) -> list[Row[Any]]:
    query = select(table).where(table.c.person_id == person, table.c.puzzle > (after or ""))
    return list(connection.execute(query.order_by(table.c.puzzle).limit(_EXPORT_PAGE)))


def export_answers(connection: Connection, person: str, after: str | None) -> list[Json]:
    return [
        {
            "id": row.puzzle,
            "chosen": row.chosen.split(),
            "right": row.is_right,
            "change": row.change,
            "answered": round(row.answered_at * 1000),
        }
        for row in _page(connection, puzzle_answers, person, after)
    ]


def export_own(connection: Connection, person: str, after: str | None) -> list[Json]:
    return [
        {"id": row.puzzle, **orjson.loads(row.data)}
        for row in _page(connection, own_puzzles, person, after)
    ]
