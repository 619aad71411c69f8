"""Ratings, and the leaderboard."""

from begum.features.feature import Feature
from begum.features.ratings import routes, service
from begum.features.ratings.schema import meetings
from begum.people.personal_data import PersonalData

FEATURE = Feature(
    service.Ratings,
    routes=[routes.router],
    pages=[routes.pages],
    personal_data=PersonalData(
        deleted=[meetings.c.person_id, meetings.c.other_id], export=service.export
    ),
)
