"""Chat among the people seated at a table. The API and the database call a message a remark."""

from begum.features.chat import queries, routes
from begum.features.chat.schema import messages
from begum.features.chat.service import Chat
from begum.features.feature import Feature
from begum.people.personal_data import PersonalData

FEATURE = Feature(
    Chat,
    routes=[routes.router],
    personal_data=PersonalData(deleted=[messages.c.person_id], export=queries.export),
)
