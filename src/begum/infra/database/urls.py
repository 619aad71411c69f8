"""Reads where a database is, and names it in messages."""

import re
from pathlib import Path

from sqlalchemy import URL, make_url

# libpq's own form, which SQLAlchemy reads only from the query.
_SEVERAL_HOSTS = re.compile(r"(postgres[\w+]*://(?:[^/]*@)?)([^/?@]*,[^/?@]*)([/?][^@]*)?")
_HOST_AND_PORT = re.compile(r"\[?(.*?)\]?(?::([^:\]]*))?")


def database_url(location: str) -> URL:
    """Reads a file's path, `sqlite:///PATH` or `postgresql://…`."""
    if "://" not in location:
        return URL.create("sqlite", database=str(Path(location).expanduser().absolute()))
    try:
        url = _parse(location)
    except ValueError:  # whose words could quote a piece of the password
        raise ValueError("a port in its URL is not a number") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        if "," in ",".join(url.normalized_query.get("host", ())):
            # Otherwise libpq takes the first that answers, though it be a standby.
            url = url.set(query={"target_session_attrs": "read-write", **url.query})
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return database_url(str(url.database))
    raise ValueError("give the path of a file, or a postgresql:// URL")


def _parse(location: str) -> URL:
    several = _SEVERAL_HOSTS.fullmatch(location)
    if not several:
        return make_url(location)
    before, addresses, after = several.groups("")
    hosts, ports = zip(*map(_host_and_port, addresses.split(",")), strict=True)
    found = {"host": ",".join(hosts), "port": ",".join(ports)}
    return make_url(before + after).update_query_dict(found)


def _host_and_port(address: str) -> tuple[str, str]:
    parts = _HOST_AND_PORT.fullmatch(address.strip())
    assert parts
    return parts[1], str(int(parts[2])) if parts[2] else ""


def describe(url: URL) -> str:
    """The database's name for a message, without its password."""
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    where = {name: url.query[name] for name in ("host", "port") if name in url.query}
    return url.set(drivername="postgresql", query=where).render_as_string().replace("%2C", ",")
