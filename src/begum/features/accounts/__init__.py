"""Guests' names, accounts, and downloading or deleting one's data."""

from begum.features.accounts import guest_routes, queries, routes, schema
from begum.features.accounts.service import Accounts
from begum.features.feature import Feature
from begum.people.personal_data import PersonalData

FEATURE = Feature(
    Accounts,
    routes=[guest_routes.router, routes.router],
    personal_data=PersonalData(
        deleted=[schema.accounts.c.person_id],
        kept=[schema.account_events.c.person_id],  # for two minutes, until every server has heard
        export=queries.export,
    ),
)
