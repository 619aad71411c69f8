import html
import re

import httpx
import pytest

from begum.rules import PRESETS


@pytest.fixture
def site(server):
    with httpx.Client(base_url=server.url) as client:
        yield client


def make_table(site, name, rules):
    token = site.post("/api/sessions", json={"name": name}).json()["token"]
    site.cookies.clear()
    headers = {"authorization": f"Bearer {token}"}
    return site.post("/api/tables", json={"rules": rules}, headers=headers).json()["id"]


def preview(response, part):
    return html.unescape(re.search(f'property="og:{part}" content="([^"]*)"', response.text)[1])


def test_every_page_is_locked_to_its_own_origin_and_names_only_files_that_exist(site):
    table = make_table(site, "Asha", {})
    files = set()
    for path in ("/", "/new", "/rules", "/learn", "/learn/moon", "/offline", f"/t/{table}"):
        page = site.get(path)
        assert page.status_code == site.head(path).status_code == 200, path
        policy = page.headers["content-security-policy"]
        assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert not re.search(
            r'\b(?:href|src)="(?:https?:)?//', page.text.replace(str(site.base_url), "")
        )
        files |= set(re.findall(r'/static/[^"# ]+', page.text))
    plain = {"accept-encoding": "identity"}
    assert {site.head(file, headers=plain).status_code for file in files} == {200}


def test_the_language_comes_from_the_browser_until_one_is_chosen(site):
    site.headers["accept-language"] = "hi-IN"
    assert '<html lang="hi"' in site.get("/").text
    assert '<html lang="en"' in site.get("/?lang=en").text
    assert '<html lang="en"' in site.get("/rules").text


def test_a_shared_link_previews_its_host_and_rules(site):
    page = site.get(f"/t/{make_table(site, '<b>आशा</b>', {'target': 50})}")
    assert preview(page, "title") == "<b>आशा</b> invites you to Hearts"
    assert "<b>" not in page.text
    assert "reaches 50 points" in preview(page, "description")
    assert httpx.get(preview(page, "image")).headers["content-type"] == "image/png"
    assert page.headers["x-robots-tag"] == "noindex"


@pytest.mark.parametrize(
    ("path", "heading"),
    [
        ("/no/such/page", "This page is not in the deck"),
        ("/rules?preset=bridge", "This page is not in the deck"),
        ('/rules?rules={"players":9}', "This page is not in the deck"),
        ("/rules?rules=[[[", "This page is not in the deck"),
        ("/t/ABCDEFGHJK", "There is no such table"),
        ("/rules?table=cut", "There is no such table"),
    ],
)
def test_a_wrong_address_gets_a_friendly_page(site, path, heading):
    page = site.get(path)
    assert page.status_code == 404
    assert f"<h1>{heading}</h1>" in page.text


def test_a_wrong_api_address_still_gets_json(site):
    assert site.get("/api/nothing").json()["error"] == "no_route"


def test_the_rules_page_describes_each_preset_differently_in_both_languages(site):
    pages = {
        site.get("/rules", params={"preset": preset, "lang": code})
        .text.partition("<section>")[2]
        .partition('<p class="row">')[0]
        for preset in PRESETS
        for code in ("en", "hi")
    }
    assert len(pages) == 2 * len(PRESETS)


def test_the_rules_page_describes_a_table(site):
    rules = {"players": 5, "scoring": "black_maria", "passing": "none", "hands": 6}
    page = site.get("/rules", params={"table": make_table(site, "Asha", rules)}).text
    assert "A moon is worth 43 points." in page
    assert 'aria-label="three of clubs"' in page
    assert "The game lasts 6 hands." in page
    assert "choose three cards" not in page


def test_the_manifest_has_the_icons_that_a_phone_needs(site):
    manifest = site.get("/manifest.webmanifest?lang=hi").json()
    assert (manifest["name"], manifest["display"]) == ("बेगम", "standalone")
    for icon in manifest["icons"]:
        width = int.from_bytes(site.get(icon["src"]).content[16:20])
        assert icon["sizes"] == f"{width}x{width}"
    assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}
