"""Quick match: the queue for a rated game with strangers."""

from begum.features.feature import Feature
from begum.features.matchmaking import routes
from begum.features.matchmaking.schema import tickets
from begum.features.matchmaking.service import Matchmaker
from begum.people.personal_data import PersonalData

FEATURE = Feature(
    Matchmaker, routes=[routes.router], personal_data=PersonalData(deleted=[tickets.c.person_id])
)
