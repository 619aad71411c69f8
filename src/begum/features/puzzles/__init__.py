"""Rated puzzles, people's own mistakes as puzzles, and the lessons that lead to them."""

from begum.features.feature import Feature
from begum.features.puzzles import pages, queries, routes, schema
from begum.features.puzzles.service import Puzzles
from begum.people.personal_data import PersonalData

FEATURE = Feature(
    Puzzles,
    routes=[routes.router],
    pages=[pages.router],
    personal_data=PersonalData(
        deleted=[
            schema.puzzle_players.c.person_id,
            schema.puzzle_answers.c.person_id,
            schema.open_puzzles.c.person_id,
            schema.own_puzzles.c.person_id,
        ],
        export=lambda connection, person: {"puzzles": queries.player(connection, person).to_json()},
        export_pages={
            "puzzle_answers": queries.export_answers,
            "own_puzzles": queries.export_own,
        },
    ),
)
