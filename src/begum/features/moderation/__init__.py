"""What players can do about a rude one, and what the host and the moderators can."""

from begum.features.feature import Feature
from begum.features.moderation import moderator_routes, queries, routes
from begum.features.moderation.schema import log_entries, reports
from begum.features.moderation.service import Moderation
from begum.people.personal_data import PersonalData

FEATURE = Feature(
    Moderation,
    routes=[routes.router, moderator_routes.router],
    pages=[moderator_routes.pages],
    personal_data=PersonalData(
        deleted=[reports.c.reporter_id],
        cleared={log_entries.c.person_id: ["name", "new_name"]},
        # Until `Moderation` lets them lapse. A moderator cannot wipe their trail by leaving.
        kept=[reports.c.person_id, log_entries.c.moderator_id],
        export=queries.export,
    ),
)
