"""Moving a seat to another device."""

from begum.features.feature import Feature
from begum.features.handover import routes
from begum.features.handover.service import Handovers

FEATURE = Feature(Handovers, routes=[routes.router])
