"""The list of public tables and tournaments."""

from begum.features.feature import Feature
from begum.features.lobby import routes
from begum.features.lobby.service import Lobby

FEATURE = Feature(Lobby, routes=[routes.router], pages=[routes.pages])
