"""The host's name for the site, and what search engines are told."""

import html
import re
from xml.etree import ElementTree

import httpx
import pytest

from begum.play import pages
from begum.server.features import FEATURES
from begum.web.search_engines import LISTED
from begum.web.site import Site, read_contact, read_site_name
from tests.harness.servers import ThreadServer

PUBLIC = "https://hearts.example"
NAME = '<b>"ताश"</b> & {site}'
FORGED = {"host": "forged.example"}


@pytest.fixture(scope="module")
def named(tmp_path_factory):
    site = Site(PUBLIC, name=NAME, contact="<b>Ask at the club</b>")
    with ThreadServer(tmp_path_factory.mktemp("site") / "begum.db", site=site) as server:
        yield server


@pytest.fixture
def crawl(named):
    """It keeps no cookie, and names no language."""
    with httpx.Client(base_url=named.url) as client:

        def get(address, **headers):
            client.cookies.clear()
            return client.get(address.removeprefix(PUBLIC), headers=headers)

        yield get


@pytest.fixture(scope="module")
def every_page(named):
    (asha,) = named.table(start=False)
    blanks = {
        "table_id": asha.table_id,
        "tournament_id": asha.ok("POST", "/api/tournaments", {"name": "Friday"})["id"],
        "game_id": "0" * 16,
        "replay_id": "ABCDEFGHJK",
        "date": "2026-01-01",
        "name": "queen",
    }
    routers = [pages.router, *(router for feature in FEATURES for router in feature.pages)]
    paths = [route.path.format(**blanks) for router in routers for route in router.routes]
    others = ["/offline", "/no/such/page", "/puzzles?theme=none", f"/rules?table={asha.table_id}"]
    return [path for path in paths if not path.endswith(".json")] + others


def found(page, pattern):
    return [html.unescape(text) for text in re.findall(pattern, page.text)]


@pytest.mark.parametrize("language", ["en", "hi"])
def test_every_page_has_the_hosts_name_as_text(crawl, every_page, language):
    for path in every_page:
        page = crawl(path, **{"accept-language": language})
        assert "<b>&#34;" not in page.text and "<b>Ask" not in page.text, path
        (title,) = found(page, "<title>(.*)</title>")
        assert title.endswith(f" · {NAME}") or title.startswith(f"{NAME}: "), path
        assert found(page, 'og:site_name" content="(.*)"') == [NAME]
        assert found(page, 'class="brand".*<bdi>(.*)</bdi>') in ([NAME], [])
        assert "preview.png" not in page.text, "it says Begum"
    assert crawl(f"/manifest.webmanifest?lang={language}").json()["name"] == NAME


def test_a_crawler_finds_each_page_in_each_language_at_an_address_of_its_own(crawl):
    (sitemap,) = re.findall("Sitemap: (.*)", crawl("/robots.txt").text)
    places = ElementTree.fromstring(crawl(sitemap).content).iterfind("{*}url/{*}loc")
    addresses = [place.text for place in places]
    assert len(set(addresses)) == 3 * len(LISTED)
    titles, descriptions = set(), set()
    for address in addresses:
        page = crawl(address)
        assert page.status_code == 200 and "x-robots-tag" not in page.headers, address
        assert found(page, 'rel="canonical" href="(.*)"') == [address]
        bare, _, language = address.partition("?lang=")
        assert dict(re.findall('rel="alternate" hreflang="(.*)" href="(.*)"', page.text)) == {
            "en": f"{bare}?lang=en",
            "hi": f"{bare}?lang=hi",
            "x-default": bare,
        }
        (description,) = found(page, 'name="description" content="(.*)"')
        assert bool(re.search("[क-ह]", description)) == (language == "hi"), address
        descriptions.add(description)
        titles.update(found(page, "<title>(.*)</title>"))
    assert len(titles) == len(descriptions) == 2 * len(LISTED)


def test_a_link_with_more_in_its_query_leads_to_the_same_address(crawl):
    page = crawl("/rules?utm_source=chat&lang=HI-in")
    assert found(page, 'rel="canonical" href="(.*)"') == [f"{PUBLIC}/rules?lang=hi"]


def test_all_other_pages_say_noindex_where_a_crawler_may_read_it(crawl, every_page):
    barred = tuple(re.findall("Disallow: (.*)", crawl("/robots.txt").text))
    others = set(every_page) - set(LISTED)
    assert {"/me", "/r/ABCDEFGHJK", "/leaderboard"} < others
    for path in others:
        page = crawl(path)
        assert page.headers["x-robots-tag"] == "noindex", path
        assert 'rel="canonical"' not in page.text
        (picture,) = found(page, 'og:image" content="(.*)"')
        assert not path.startswith(barred) and not picture.removeprefix(PUBLIC).startswith(barred)


@pytest.mark.parametrize(
    "path", ["/", "/robots.txt", "/sitemap.xml", "/manifest.webmanifest", "/service-worker.js"]
)
def test_a_forged_host_reaches_nobody_else(crawl, server, path):
    assert "forged" not in crawl(path, **FORGED).text
    # With no public address, a server has only the Host to go by.
    answer = httpx.get(server.url + path, headers=FORGED)
    assert "forged" not in answer.text or "private" in answer.headers["cache-control"]
    assert "forged" not in httpx.get(server.url + path).text


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        (" host@example.org\n", "mailto:host@example.org"),
        ("mailto:host@example.org", "mailto:host@example.org"),
        ("https://example.org/help?a=b", "https://example.org/help?a=b"),
        ("www.example.org", "https://www.example.org"),
        ("javascript:alert(1)", None),
        ("Ask at the club, or host@example.org", None),
        ("", None),
    ],
)
def test_a_contact_is_a_link_only_if_it_is_an_address(typed, link):
    assert Site(contact=read_contact(typed)).contact_link == link


def test_a_name_is_counted_in_letters_and_a_blank_one_is_none():
    assert read_site_name("कि" * 30) == "कि" * 30
    assert read_site_name(" \u202e") is None
    with pytest.raises(ValueError, match="--site-name is too long: the limit is 30 letters"):
        read_site_name("x" * 31)
