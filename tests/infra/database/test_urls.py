from contextlib import closing

import pytest
from sqlalchemy import text

from begum.infra.database import CannotOpen, Database, StoreError
from begum.infra.database.urls import database_url, describe
from tests.harness.services import free_port


@pytest.mark.parametrize(
    ("addresses", "hosts", "ports"),
    [
        ("a:1,b:2", "a,b", "1,2"),
        ("a,b:2", "a,b", ",2"),
        ("a:1, b", "a,b", "1,"),
        ("[::1]:1,[::2],c:3", "::1,::2,c", "1,,3"),
    ],
)
def test_several_hosts_are_read_as_libpq_reads_them(addresses, hosts, ports):
    url = database_url(f"postgres://me:one,two@{addresses}/begum?sslmode=require")
    assert (url.username, url.password, url.database) == ("me", "one,two", "begum")
    wanted = {"host": hosts, "port": ports, "target_session_attrs": "read-write"}
    assert url.query == wanted | {"sslmode": "require"}
    assert "two" not in describe(url)
    assert database_url(describe(url)).query == wanted


def test_a_comma_in_the_password_does_not_make_two_hosts():
    url = database_url("postgresql://me:one,two@a:1/begum")
    assert (url.password, url.host, url.port, url.query) == ("one,two", "a", 1, {})


@pytest.mark.parametrize("rest", ["a:x/begum", "a:1,b:x/begum", "me:hunter2/begum"])
def test_a_port_that_is_no_number_is_named_and_not_quoted(rest):
    with pytest.raises(CannotOpen, match=r"database: a port in its URL is not a number\.$"):
        Database.open(f"postgresql://{rest}")


def write(connection):
    connection.execute(text("UPDATE alembic_version SET version_num = version_num"))


async def test_a_host_that_is_down_or_takes_no_writes_is_passed_over(postgres):
    direct = postgres.new_database()
    url = direct.replace("@", f"@127.0.0.1:{free_port()},")
    with closing(Database.open(url)) as database:
        await database.write(write)
        postgres.set_read_only(direct, True)
        with pytest.raises(StoreError):
            await database.write(write)
        with pytest.raises(CannotOpen, match="session is read-only"):
            Database.open(url)
        postgres.set_read_only(direct, False)
        await database.write(write)
