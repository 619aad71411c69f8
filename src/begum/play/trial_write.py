"""A write that fails whenever a move's would, and leaves nothing behind."""

import secrets

from sqlalchemy import Connection, delete

from begum.play.schema import events


def try_write(connection: Connection, kilobytes: int) -> None:
    # No table has such an id, and no other server, which would have to wait for its lock.
    row = {"table_id": f"~{secrets.token_hex(8)}", "at": 0, "kind": "trial", "version": 1}
    fillers = ["", *["x" * 1024] * kilobytes]  # each too short for PostgreSQL to compress
    rows = [row | {"seq": seq, "data": filler} for seq, filler in enumerate(fillers)]
    connection.execute(events.insert(), rows)
    connection.execute(delete(events).where(events.c.table_id == row["table_id"]))
