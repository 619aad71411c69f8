"""What a restored database needs before it is served."""

from sqlalchemy import Connection

from begum.infra.database import migrations
from begum.play import restoring
from begum.server.features import FEATURES


def reseed(connection: Connection, now: float) -> None:
    """Play may have gone on after the backup, and shown the cards that its seeds deal."""
    if connection.dialect.name == "postgresql":
        migrations.lift_time_limits(connection)
    restoring.reseed(connection, now)
    for feature in FEATURES:
        if feature.reseed:
            feature.reseed(connection, now)
