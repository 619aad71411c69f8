"""Finished hands to step through: a table's own, one that was shared, or uploaded records."""

from begum.features.feature import Feature
from begum.features.replays import pages, queries, routes
from begum.features.replays.schema import replays
from begum.features.replays.service import Replays
from begum.features.replays.uploads import LARGEST_UPLOAD
from begum.people.personal_data import PersonalData

FEATURE = Feature(
    Replays,
    routes=[routes.router],
    pages=[pages.router],
    personal_data=PersonalData(
        deleted=[replays.c.person_id],
        export=lambda connection, person: {"replays": queries.links_of(connection, person)},
    ),
    uploads={"/api/replays": LARGEST_UPLOAD},
)
