import json
import posixpath
import re
from itertools import chain

import httpx
import pytest

from begum.web import assets
from begum.web.languages import languages


@pytest.mark.parametrize(
    ("accepted", "used"),
    [("gzip, br", "br"), ("gzip", "gzip"), ("br;q=0, gzip;q=0.5", "gzip"), ("identity", None)],
)
def test_a_file_is_compressed_as_the_browser_allows_and_kept_for_ever(server, accepted, used):
    address = server.url + assets.url("site.css")
    response = httpx.get(address, headers={"accept-encoding": accepted})
    assert response.content == (assets.BUILT / "site.css").read_bytes()
    assert response.headers.get("content-encoding") == used
    assert "immutable" in response.headers["cache-control"]


def test_a_file_of_another_build_is_served_but_not_kept(server):
    response = httpx.get(f"{server.url}/static/0123456789/site.css")
    assert (response.status_code, response.headers["cache-control"]) == (200, "no-store")


def test_nothing_outside_the_static_folder_is_served(server):
    assert httpx.get(server.url + assets.url("%2e%2e/pages.py")).status_code == 404


def test_the_waiting_room_is_asked_for_early_only_by_a_page_that_opens_on_it(server):
    host = server.guest()
    page = f"/t/{host.make_table()}"
    room, *_ = assets.late_files("table", "features/waiting-room/room.js")
    assert room in host.http.get(page).text
    host.command("start")
    assert room not in host.http.get(page).text


def test_every_file_that_a_script_or_style_names_exists():
    relative = re.compile(r'(?:from|import|import\(|url\()"?((?:\.|art/)[\w./-]+\.(?:js|svg))')
    named = {
        posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
        for name, content in assets.files().items()
        if name.endswith((".js", ".css"))
        for target in relative.findall(content.decode())
    }
    assert "art/jali.svg" in named and any(name.startswith("table/") for name in named)
    assert named - set(assets.files()) == set()


def test_each_page_is_sent_the_texts_of_its_scripts_and_the_table_none_of_another_page():
    hindi = languages()["hi"]
    built = json.loads((assets.BUILT / "pages.json").read_bytes())
    quoted = {json.dumps(text, ensure_ascii=False) for text in hindi.in_scripts}
    literal = re.compile(r'\(("(?:[^"\\]|\\.)+")')

    def read(*addresses):
        names = [address.removeprefix(assets.url("")) for address in addresses if address]
        return "".join(assets.files()[name].decode() for name in names)

    for bundle, page in built.items():
        files = assets.page_files(bundle, hindi)
        used = quoted & set(literal.findall(read(files.script, *chain(*page["late"].values()))))
        sent = read(files.head, files.texts)
        assert used
        assert [text for text in used if f"{text}: " not in sent] == [], bundle
    table, lobby = (assets.page_files(bundle, hindi) for bundle in ("table", "lobby"))
    assert "free seat" in read(lobby.texts)
    assert "free seat" not in read(table.head, table.texts)
