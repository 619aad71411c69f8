from sqlalchemy import MetaData, inspect, select

from begum.infra.database import Database, migrations, urls
from begum.play.schema import tables


def test_tables_from_before_duplicate_play_are_kept_and_belong_to_nothing(location):
    row = {"id": "0123456789", "phase": "playing", "rules": "{}", "opened_at": 1, "changed_at": 2}
    row |= dict.fromkeys(["public", "rated", "assisted", "practice"], False)

    def migrate(connection):
        migrations.upgrade(connection, "0009")
        old = MetaData()
        old.reflect(connection, only=["tables"])
        assert "belongs_to" not in old.tables["tables"].c
        connection.execute(old.tables["tables"].insert(), row)
        migrations.upgrade(connection, "0010")
        # As a server that has not been upgraded yet goes on doing.
        connection.execute(old.tables["tables"].insert(), row | {"id": "9876543210"})
        indexes = [index["name"] for index in inspect(connection).get_indexes("tables")]
        kept = select(*tables.c[(*row, "belongs_to")]).order_by(tables.c.id)
        return indexes, [dict(each) for each in connection.execute(kept).mappings()]

    database = Database(urls.database_url(location))
    indexes, rows = database.transact(migrate)
    database.close()
    assert "ix_tables_belongs_to" in indexes
    assert rows == [row | {"id": key, "belongs_to": None} for key in ("0123456789", "9876543210")]
