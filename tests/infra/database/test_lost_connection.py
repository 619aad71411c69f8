import logging
from contextlib import closing

import pytest
from sqlalchemy import text

from begum.infra.database import Database, StoreError

CUT_OFF_THE_OTHERS = (
    "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity"
    " WHERE datname = current_database() AND pid != pg_backend_pid()"
)


def answer(connection):
    return connection.scalar(text("SELECT 42"))


async def test_a_lost_connection_is_one_warning_and_the_next_write_works(postgres, caplog):
    psycopg, url = pytest.importorskip("psycopg"), postgres.new_database()
    with closing(Database.open(url)) as database:
        await database.write(answer)
        with psycopg.connect(url) as other:
            other.execute(CUT_OFF_THE_OTHERS)
        with pytest.raises(StoreError):
            await database.write(answer)
        assert await database.write(answer) == 42
    assert [record.levelno for record in caplog.records] == [logging.WARNING]
