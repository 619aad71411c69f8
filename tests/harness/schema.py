"""Every database table, under its SQL name."""

import begum.server.features  # noqa: F401 (each feature adds its tables)
from begum.infra.database import metadata

globals().update(metadata.tables)
