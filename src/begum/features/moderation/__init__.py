"""What players can do about a rude one, and what the host of the server can."""

from begum.features.feature import Feature
from begum.features.moderation import queries, routes
from begum.features.moderation.schema import reports
from begum.features.moderation.service import Moderation
from begum.people.personal_data import PersonalData

FEATURE = Feature(
    Moderation,
    routes=[routes.router],
    personal_data=PersonalData(
        deleted=[reports.c.reporter_id],
        kept=[reports.c.person_id],  # until `Moderation` lets it lapse
        export=queries.export,
    ),
)
