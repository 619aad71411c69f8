"""The results of finished games: past games and statistics."""

from begum.features.feature import Feature
from begum.features.history import queries, routes
from begum.features.history.schema import results, tallies
from begum.features.history.service import History
from begum.people.personal_data import PersonalData

FEATURE = Feature(
    History,
    routes=[routes.router],
    pages=[routes.pages],
    personal_data=PersonalData(
        deleted=[tallies.c.person_id],
        cleared={results.c.person_id: ["rating_before", "rating"]},
        export=lambda connection, person: {"tally": queries.tally(connection, person)._asdict()},
        export_pages={"games": queries.games_with_records},
    ),
)
