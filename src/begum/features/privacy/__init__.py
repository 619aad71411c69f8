"""The page that tells players what this server keeps, and for how long."""

from begum.features.feature import Feature
from begum.features.privacy import pages
from begum.features.privacy.service import Privacy

FEATURE = Feature(Privacy, pages=[pages.router])
