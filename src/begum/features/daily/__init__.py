"""The daily deals: the same four hands for everyone, once a day."""

from begum.features.daily import pages, queries, restoring, routes
from begum.features.daily.schema import tries
from begum.features.daily.service import Daily
from begum.features.feature import Feature
from begum.people.personal_data import PersonalData

FEATURE = Feature(
    Daily,
    routes=[routes.router],
    pages=[pages.router],
    # The points stay, with no name, so that nobody else's score or place moves.
    personal_data=PersonalData(cleared={tries.c.person_id: []}, export=queries.export),
    reseed=restoring.reseed,
)
