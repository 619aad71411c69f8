"""The privacy page is true to the schema, the cookies and the server's settings."""

import html
import re

import httpx

from begum.features.privacy import holdings
from begum.features.privacy.service import Privacy
from begum.infra.database import metadata
from begum.server.features import PERSONAL_DATA
from begum.web.languages import ENGLISH
from begum.web.site import Site
from tests.harness.servers import ProcessServer, ThreadServer

DAY = 24 * 3600
UNTIL_DELETED = "Until you delete your data."
STORED = holdings.stored(ENGLISH, Site())


def entries(server, language="en"):
    """What is kept and for how long, by its heading."""
    page = httpx.get(f"{server.url}/privacy?lang={language}").text
    found = re.findall(r"<dt>(.*?)</dt>\s*<dd>(.*?)</dd>\s*<dd.*?>(.*?)</dd>", page)
    return {html.unescape(name): html.unescape(" ".join(rest)) for name, *rest in found}


def test_every_stored_table_is_on_the_page_once_unless_it_is_about_nobody(server):
    about_nobody = holdings.ABOUT_NOBODY.split()
    named = [table for holding in STORED for table in holding.tables.split()]
    assert sorted(named + about_nobody) == sorted(metadata.tables)
    personal = {
        column.table.name
        for part in PERSONAL_DATA
        for column in (*part.deleted, *part.cleared, *part.kept)
    }
    assert personal.isdisjoint(about_nobody)
    assert {holding.name for holding in STORED} < entries(server).keys()


def test_what_is_said_to_go_with_a_person_is_what_deleting_erases():
    erased = {column.table.name for part in PERSONAL_DATA for column in part.deleted}
    promised = {
        table
        for holding in STORED
        if UNTIL_DELETED.lower() in holding.how_long.lower()
        for table in holding.tables.split()
    }
    assert set() < promised <= erased


def test_each_cookie_is_listed_with_the_time_that_it_is_set_for(server):
    answers = [httpx.get(f"{server.url}/?lang=hi"), httpx.post(f"{server.url}/api/sessions")]
    page = entries(server)
    for answer in answers:
        name, seconds = re.match(r"(\w+)=.*Max-Age=(\d+)", answer.headers["set-cookie"]).groups()
        assert f"For {int(seconds) // DAY} days" in page[name]


def test_a_message_lasts_as_long_as_the_page_says(server):
    days = int(re.search(r"For (\d+) days", entries(server)["Chat"])[1])
    (asha,) = server.table(start=False)
    remarks = f"/api/tables/{asha.table_id}/remarks"
    asha.ok("POST", remarks, {"text": "soon forgotten"})
    server.advance(days * DAY - 1)
    assert "soon forgotten" in asha.http.get(remarks).text
    server.advance(2)
    assert "soon forgotten" not in asha.http.get(remarks).text


def test_an_address_is_forgotten_when_its_count_is_over(tmp_path):
    with ThreadServer(tmp_path / "begum.db", rate_limits=True) as server:
        server.guest()
        assert "127.0.0.1" in str(vars(server.services.limiter))
        server.advance(server.services.get(Privacy).longest_count)
        assert "127.0.0.1" not in str(vars(server.services.limiter))


def test_the_page_follows_the_settings_of_the_command(server, tmp_path):
    plain = entries(server)
    assert "For ever." in plain["Unfinished games"]
    assert "at most 1 day." in plain["Your IP address"]
    assert not re.search("each game|IP address", plain["Logs"])

    options = ["--keep-abandoned", "45", "--log-format", "json", "--trusted-proxy", "127.0.0.1"]
    options += ["--limit", f"guests_per_address=9/{2 * DAY}"]
    named = {"BEGUM_SITE_NAME": " ताश  Club ", "BEGUM_CONTACT": "mailto:host@example.org"}
    with ProcessServer(tmp_path / "other.db", *options, env=named) as other:
        page = entries(other)
        assert "for 45 days" in page["Unfinished games"]
        assert "at most 2 days." in page["Your IP address"]
        assert re.search("each game.*IP address", page["Logs"])
        assert "45 दिन तक" in entries(other, "hi")["अधूरे खेल"]
        text = httpx.get(f"{other.url}/privacy").text
        assert "<title>Privacy · ताश Club</title>" in text
        assert 'href="mailto:host@example.org"' in text
