import json
import re

import httpx
import pytest

from begum.web import assets


@pytest.fixture
def site(server):
    script = httpx.get(f"{server.url}/service-worker.js").text
    return json.JSONDecoder().raw_decode(script.removeprefix("self.site = "))[0]


def files_named(page):
    return set(re.findall(r"/static/\w+/([\w./-]+\.(?:js|css|svg))", page))


def test_a_kept_page_has_all_its_files_kept_and_is_the_same_for_everyone(server, site):
    asha = server.guest("Asha")
    asha.make_table()
    for path, source in site["pages"].items():
        page = httpx.get(f"{server.url}{source}?lang=hi").raise_for_status().text
        assert f'data-build="{site["build"]}"' in page
        assert page == asha.http.get(f"{source}?lang=hi").text
        kept = site["noticeFiles" if path == "/offline" else "files"]
        assert "head/hi.js" in files_named(page) <= set(kept), path


def test_every_lesson_is_kept(server, site):
    lessons = set(re.findall(r'href="(/learn[^"]*)', httpx.get(server.url).text))
    assert set() < lessons <= site["pages"].keys()


def test_the_worker_is_sent_again_only_for_a_new_build(server, monkeypatch):
    address = f"{server.url}/service-worker.js"
    held = {"if-none-match": httpx.get(address).headers["etag"]}
    assert httpx.get(address, headers=held).status_code == 304
    monkeypatch.setattr(assets, "build_id", lambda: "0123456789")
    assert httpx.get(address, headers=held).status_code == 200
