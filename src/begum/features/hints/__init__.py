"""The coach's advice for the decision at hand."""

from begum.features.feature import Feature
from begum.features.hints import routes
from begum.features.hints.service import Hints

FEATURE = Feature(Hints, routes=[routes.router])
