"""The coach's grades for finished hands."""

from begum.features.feature import Feature
from begum.features.reviews import routes
from begum.features.reviews.schema import review_queue
from begum.features.reviews.service import Reviews
from begum.people.personal_data import PersonalData

FEATURE = Feature(
    Reviews, routes=[routes.router], personal_data=PersonalData(deleted=[review_queue.c.person_id])
)
