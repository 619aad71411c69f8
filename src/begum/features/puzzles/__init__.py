"""Rated puzzles, and people's own mistakes as puzzles."""

from begum.features.feature import Feature
from begum.features.puzzles import schema
from begum.features.puzzles.service import Puzzles
from begum.people.personal_data import PersonalData

FEATURE = Feature(
    Puzzles,
    personal_data=PersonalData(
        deleted=[
            schema.puzzle_players.c.person_id,
            schema.puzzle_answers.c.person_id,
            schema.open_puzzles.c.person_id,
            schema.own_puzzles.c.person_id,
        ],
    ),
)
