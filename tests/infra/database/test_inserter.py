import logging
from contextlib import closing

import pytest

from begum.infra.database import Database, StoreError, schema


async def test_a_lost_connection_is_one_warning_and_the_next_insert_works(postgres, caplog):
    with closing(Database.open(postgres.new_database())) as database:
        await database.insert(schema.uncounted, [("first",)])
        cut_off = (
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid != pg_backend_pid()"
        )
        database.transact(lambda connection: connection.exec_driver_sql(cut_off).all())
        with pytest.raises(StoreError):
            await database.insert(schema.uncounted, [("second",)])
        await database.insert(schema.uncounted, [("second",)])
    assert [record.levelno for record in caplog.records] == [logging.WARNING]
