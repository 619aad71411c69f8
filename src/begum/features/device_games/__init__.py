"""Games that are played on a device, and sent here to be kept, replayed and reviewed."""

from begum.features.device_games import queries, routes
from begum.features.device_games.service import DeviceGames
from begum.features.feature import Feature
from begum.people.personal_data import PersonalData

FEATURE = Feature(
    DeviceGames,
    routes=[routes.router],
    personal_data=PersonalData(
        export_pages={"unfinished_on_device": queries.unfinished_with_records}
    ),
)
