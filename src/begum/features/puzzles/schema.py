"""What people have made of the puzzles. The stock itself is a file of `begum.puzzles`."""

from sqlalchemy import Boolean, Column, Double, Integer, Table, Text

from begum.infra.database import metadata

puzzle_players = Table(
    "puzzle_players",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("answered", Integer, nullable=False),
    Column("solved", Integer, nullable=False),
    Column("streak", Integer, nullable=False),
)

# A puzzle that nobody has answered has no row, and the rating that the stock gives it.
puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    Column("puzzle", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
)

puzzle_answers = Table(
    "puzzle_answers",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("chosen", Text, nullable=False),
    Column("is_right", Boolean, nullable=False),
    Column("change", Integer),  # of the person's rating; null for one of their own mistakes
    Column("answered_at", Double, nullable=False),
)

# The puzzle that a person has been set in each theme, until they answer it.
open_puzzles = Table(
    "open_puzzles",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("theme", Text, primary_key=True),  # empty for puzzles of any theme
    Column("puzzle", Text, nullable=False),
    Column("rating", Integer, nullable=False),  # the puzzle's, when it was set
)

# Each mistake of a person's that has been set them. It stays when its hand is old or deleted.
own_puzzles = Table(
    "own_puzzles",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("data", Text, nullable=False),  # an `OwnPuzzle` as JSON
    Column("made_at", Double, nullable=False),
)
