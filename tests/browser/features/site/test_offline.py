"""The site with its server really stopped."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest
from fastapi import HTTPException
from playwright.sync_api import expect

from begum.puzzles import shipped
from begum.rules import STANDARD, parse_cards
from begum.web import assets
from begum.web.languages import languages
from begum.web.site import Site
from tests.browser.checks import UNDER_BARS, screen_faults, small_targets
from tests.browser.offline import other_build, tunnel, until, until_kept
from tests.harness.puzzles import right_cards, wrong_cards

HINDI = languages()["hi"]
SWITCHES = [key for key, value in asdict(STANDARD).items() if value is False]
RELEASED_WORKER = Path(__file__).parents[3] / "release" / "service-worker.js"
EVERYTHING_STORED = """async () => {
    const texts = [JSON.stringify(localStorage)];
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const request of await cache.keys()) {
            texts.push(request.url, await (await cache.match(request)).text());
        }
    }
    return texts.join();
}"""


@pytest.fixture
def me(sit):
    """Someone whose first game, on the server, has had the site kept."""
    me = sit("Ashalata", {"bots": ["easy"]}, service_workers="allow", size=UNDER_BARS[0])
    me.page.goto("/")
    me.page.locator("#play").click()
    me.wait_for_turn()
    assert "/t/" in me.page.url
    me.first_game = me.page.evaluate("location.pathname")
    until_kept(me.page)
    return me


def link(page, name):
    return page.get_by_role("link", name=name).first


def answer_puzzle(page, choose):
    expect(page.locator("#question")).to_be_focused()
    puzzle = page.locator("#puzzles").get_attribute("data-puzzle")
    for card in (cards := choose(puzzle)):
        page.locator(f"#hand [data-card='{card}']").press("Enter")
    if len(cards) > 1:
        page.locator("#confirm").click()
    expect(page.locator("#judgement")).to_be_visible()
    return shipped()[puzzle], page.evaluate("history.state.judgement")


def test_the_front_page_and_its_doors_with_the_server_stopped(server, me):
    page = me.page
    page.goto("/")
    expect(page.get_by_text("Works offline")).to_be_visible()
    server.stop()

    page.goto("/")
    expect(page.locator("#connection")).to_contain_text("No connection", use_inner_text=True)
    page.get_by_role("radio", name="Expert").check()
    page.locator("#play").click()
    link(page, "Play on this device").click()
    me.wait_for_turn()
    game, cards = page.evaluate("location.pathname"), me.cards()
    page.goto("/")
    expect(link(page, "Continue your game")).to_have_attribute("href", game)
    expect(page.locator(f".game[href='{me.first_game}']")).to_contain_text("Needs a connection")
    assert screen_faults(page) + small_targets(page) == []

    page.get_by_role("button", name=HINDI.name).click()
    link(page, HINDI.t("Continue your game")).click()
    expect(page.locator("html")).to_have_attribute("lang", "hi")
    me.wait_for_turn()
    assert me.cards() == cards

    page.goto("/new")
    page.get_by_role("radio", name=HINDI.t("Three players")).check()
    link(page, HINDI.t("Read these rules in full")).click()
    expect(page.get_by_role("img", name="बेगम").first).to_be_visible()
    expect(page.locator("section").first).to_contain_text("17")
    link(page, HINDI.t("Learn in three minutes")).click()
    me.wait_for_turn()
    page.goto("/learn/queen")
    page.locator("a[href='/puzzles?theme=queen']").click()
    puzzle, judgement = answer_puzzle(page, right_cards)
    assert (puzzle.theme, judgement["right"]) == ("queen", True)
    expect(page.locator("#unrated")).to_be_visible()
    for theme in ("queen", "pass"):
        page.goto("/")
        page.goto(f"/puzzles?theme={theme}")
        other, judgement = answer_puzzle(page, wrong_cards)
        assert other.id != puzzle.id and not judgement["right"]
        if theme == "queen":
            assert other.explain(parse_cards(judgement["chosen"])).items() <= judgement.items()

    page.goto("/")
    link(page, HINDI.t("Your games, statistics and rating.")).click()
    expect(link(page, HINDI.t("Play offline meanwhile"))).to_be_visible()
    server.start()
    expect(page.locator(".tabs [aria-current]")).to_have_text(HINDI.t("My page"))
    assert me.call("GET", "/api/me/puzzles")["answered"] == 0


def test_a_tunnel_holds_up_no_kept_page_and_signing_out_leaves_nothing_of_me(server, me):
    page = me.page
    with tunnel(server):
        page.goto("/")
        expect(page.locator(".game")).to_contain_text("Needs a connection")
        link(page, "Puzzles").click()
        answer_puzzle(page, right_cards)
        page.goto("/new")
        page.locator("#play").click()
        me.wait_for_turn()
        assert "/d/" in page.url

    me.call("POST", "/api/account", {"name": "Ashalata", "password": "a long password"})
    traces = ["Ashalata", "begum.offline.server-games", "begum.offline.puzzles"]
    stored = page.evaluate(EVERYTHING_STORED)
    assert all(trace in stored for trace in traces)
    page.goto("/me")
    page.get_by_text("Name, account and data").click()
    page.locator("#sign-out").click()
    page.get_by_role("button", name="Go on anyway").click()
    expect(page.get_by_role("button", name="Sign in")).to_be_visible()
    stored = page.evaluate(EVERYTHING_STORED)
    assert [trace for trace in traces if trace in stored] == []


def test_a_game_begun_on_an_old_build_is_finished_on_a_new_one(server, me, monkeypatch):
    page, old, respond, asked = me.page, assets.build_id(), assets.respond, []
    me.prefer(bots=["hard"], rules={"hands": 1, "tie": "share"})
    page.goto("/")
    page.locator("#play").click()
    me.wait_for_turn()
    me.play_until("play")
    game, cards = page.url, me.cards()
    other_tab = page.context.new_page()

    async def lose_the_engine(request, name, cache_control):
        asked.append(name)
        if name == "engine.js" and is_cut_short:
            raise HTTPException(503)
        return await respond(request, name, cache_control)

    def update():
        other_tab.goto("/offline")
        return other_tab.evaluate("""async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            const worker = registration.installing ?? registration.waiting ?? registration.active;
            while (!["activated", "redundant"].includes(worker.state)) {
                await new Promise((resolve) => (worker.onstatechange = resolve));
            }
        }""")

    def build_offline():
        other_tab.goto("/")
        return other_tab.locator("html").get_attribute("data-build")

    monkeypatch.setattr(assets, "respond", lose_the_engine)
    with other_build({"engine.js": assets.files()["engine.js"] + b"// newer"}) as new:
        is_cut_short = True
        update()
        server.stop()
        assert "engine.js" in asked and build_offline() == old

        is_cut_short = False
        server.start()
        update()
        server.stop()
        assert build_offline() == new
        assert "policy.npz" not in asked, "what is unchanged is not fetched again"
        other_tab.close()
        # The old build's page loads this part only now.
        late = assets.late_files("table", "features/portraits/picker.js")[0].replace(new, old)
        page.evaluate("(address) => import(address).then(() => {})", late)

        page.reload()
        expect(page.locator("html")).to_have_attribute("data-build", new)
        me.wait_for_turn()
        assert (page.url, me.cards()) == (game, cards)
        me.play_until("over")
        until(page, f"async () => !await caches.has('build-{old}')")


def test_a_new_name_for_the_site_reaches_the_pages_that_a_device_has_kept(server, me):
    page, name = me.page, "<i>ताश</i> & $& Club"
    server.app.state.site = site = Site(name=name)
    server.app.state.rules_pages.clear()  # as the restart that a new name takes would
    page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => {})")
    cache = f"build-{assets.build_id()}{site.edition}"
    until(page, f"async () => !!await caches.match('/offline/whole', {{cacheName: '{cache}'}})")
    until(page, "async () => !(await navigator.serviceWorker.ready).installing")
    server.stop()
    page.goto("/")
    expect(page.locator(".brand")).to_have_text(name)
    page.locator("#play").click()
    expect(page).to_have_title(f"● Your turn · {name}")


def test_the_released_worker_gives_way_to_this_one(server, sit):
    me = sit(service_workers="allow")
    with other_build({"service-worker.js": RELEASED_WORKER.read_bytes()}):
        me.page.evaluate("navigator.serviceWorker.register('/service-worker.js?build=1&lang=en')")
        me.page.wait_for_function("() => navigator.serviceWorker.controller")

    me.page.goto("/")
    until(me.page, "async () => !await caches.has('offline?build=1&lang=en')")
    assert "policy.npz" not in me.page.evaluate(
        "async (name) => (await (await caches.open(name)).keys()).map(({url}) => url).join()",
        f"build-{assets.build_id()}",
    ), "nothing large is fetched before a card can be played"
    me.start_game()
    until_kept(me.page)
    server.stop()
    me.page.goto("/")
    expect(me.page.locator("#play")).to_be_enabled()


def test_the_kept_rules_page_says_what_the_server_would(visit, server):
    page = visit("/healthz", "hi")
    for rules in (
        {},
        {"players": 3, "scoring": "spot", "hands": 1, "passing": "none", "moon": "off"},
        {"players": 5, "opening": "any_club", "must_break_hearts": False, "target": 100},
        {"teams": True, "sun": True, "moon": "auto", "scoring": "black_maria", "target": 75},
        dict.fromkeys(SWITCHES, True) | {"passing": "left", "tie": "share"},
    ):
        said = []
        for path in ("/rules", "/offline/rules"):
            page.goto(f"{path}?rules={json.dumps(rules)}")
            said.append(page.locator("article").aria_snapshot().split("/url: /new")[0])
        assert said[0] == said[1]
