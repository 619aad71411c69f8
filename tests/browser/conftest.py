"""A real Chromium, visiting a real server."""

import asyncio
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from begum.web.languages import languages
from tests.browser.checks import PHONE
from tests.browser.player import Player

# Any name but localhost is an insecure context, as http://192.168.… is on a home network.
HOME_NETWORK = "begum.test"
LOCALES = {"en": "en-GB", "hi": "hi-IN"}
PATIENCE_MS = 20_000
# A page stirs 16 random bytes into each shuffle, so the server's seed alone does not fix the deal.
# Shorter draws are the ids of moves, which must not repeat after a reload.
SEED_SHUFFLES = """(visitor) => {
    const atRandom = crypto.getRandomValues.bind(crypto);
    let drawn = 0;
    crypto.getRandomValues = (bytes) =>
        bytes.length === 16 ? bytes.fill(visitor, 0, 1).fill(++drawn, 1) : atRandom(bytes);
}"""
FLAGS = [
    "--disable-gpu",
    "--in-process-gpu",
    # This list replaces Playwright's own, so it repeats the feature that screenshots use.
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
    "--disable-audio-output",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1",
    # A page lives for seconds, so only its hottest code repays an optimising compiler.
    "--js-flags=--no-maglev --invocation-count-for-turbofan=30000 --invocation-count-for-osr=5000"
    " --single-threaded-gc --min-semi-space-size=16",
]
if os.environ.get("BEGUM_TEST_NO_PIXELS"):
    # With no memory for tiles, a page is still laid out and hit-tested. Screenshots are blank.
    FLAGS.append("--force-gpu-mem-available-mb=0")


def find_chromium():
    # The headless shell draws the same pages with a third less CPU.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    on_path = next(filter(None, map(shutil.which, names)), None)
    # With neither, Playwright uses its own, or says how to install it.
    return os.environ.get("BEGUM_CHROMIUM") or on_path


# Playwright's event loop must be gone before any asyncio test runs, so not for the whole session.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def no_reviews(server, request):
    """A table asks for a review of every hand. Only a test with an `analyst` pays for them."""
    if "analyst" in request.fixturenames:
        return
    analyse = server.services.bots.analyse

    async def only_hints(*arguments, background=False):
        return await (asyncio.Future() if background else analyse(*arguments))

    server.services.bots.analyse = only_hints


@pytest.fixture
def visit(browser, server, no_reviews):
    """Opens a page as a new guest. A script error or a breach of the CSP fails the test."""
    contexts, errors = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def visit(
        path="/", language="en", size=PHONE, theme="light", insecure=False, touch=False, **options
    ):
        context = browser.new_context(
            base_url=server.url.replace("127.0.0.1", HOME_NETWORK) if insecure else server.url,
            locale=LOCALES.get(language, language),
            viewport={"width": size[0], "height": size[1]},
            color_scheme=theme,
            has_touch=touch,
            **{"service_workers": "block", "reduced_motion": "reduce", **options},
        )
        contexts.append(context)
        context.add_init_script(f"({SEED_SHUFFLES})({len(contexts)})")
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda failure: errors.append(failure.error.stack))
        context.on("console", note_breach)
        page = context.new_page()
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def sit(visit):
    """A new guest in a browser of their own, at instant speed unless `settings` say otherwise."""

    def sit(name=None, settings=None, **options):
        player = Player(visit("/healthz", **options), touch=options.get("touch", False))
        player.prefer(**settings or {})
        player.call("POST", "/api/sessions", {"name": name} if name else {})
        return player

    return sit


@pytest.fixture
def friends(sit):
    """Asha, the host, and Ravi, at a table with two bots and the first hand dealt."""

    def friends(rules=None, **settings):
        asha, ravi = sit("Asha"), sit("Ravi")
        body = {"rules": rules or {}, "bots": "easy", **settings}
        table_id = asha.call("POST", "/api/tables", body)["id"]
        ravi.call("POST", f"/api/tables/{table_id}/join", {})
        asha.call("POST", f"/api/tables/{table_id}/start", {})
        for player in (asha, ravi):
            player.open(table_id).hand.first.wait_for()
        return asha, ravi

    return friends


@pytest.fixture
def browse_as(visit, server):
    """A browser that holds the session of someone made through the API."""

    def browse_as(person, path, **options):
        player = Player(visit("/healthz", **options))
        player.prefer()
        cookie = {"name": "begum_session", "value": person.token, "url": server.url}
        player.page.context.add_cookies([cookie])
        player.page.goto(path)
        return player

    return browse_as


@pytest.fixture(params=["en", "hi"])
def language(request):
    return languages()[request.param]


@pytest.fixture
def start_game(visit):
    """One tap on the front page, over plain HTTP."""

    def start_game(code="en", rules=None):
        player = Player(visit("/healthz", code, insecure=True))
        player.prefer(bots=["easy"], rules=rules or {})
        player.page.goto("/")
        player.page.locator("#play").click()
        player.wait_for_turn()
        player.table = player.page.evaluate("location.pathname").replace("/t/", "/api/tables/")
        return player

    return start_game
