"""Tournaments: rounds of duplicate play, run by an organiser or by the clock."""

from begum.features.feature import Feature
from begum.features.tournaments import listings, pages, restoring, routes, schema
from begum.features.tournaments.service import Tournaments
from begum.people.personal_data import PersonalData

FEATURE = Feature(
    Tournaments,
    routes=[routes.router, routes.mine],
    pages=[pages.router],
    personal_data=PersonalData(
        cleared={schema.tournaments.c.organiser_id: ["name"]},
        # The others' places were won against this player.
        kept=[schema.entries.c.person_id, schema.seats.c.person_id],
        export_pages={"tournaments": listings.export_page},
    ),
    reseed=restoring.reseed,
)
