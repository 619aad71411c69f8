"""A hand online and one offline, in each of the engines that the other browser tests do not use."""

from itertools import cycle

import pytest
from selenium.webdriver import ActionChains, Keys

from begum.web.languages import languages
from tests.browser.engines.drivers import firefox, shown, until, webkit
from tests.browser.player import CORNER

HINDI = languages()["hi"]
SETTINGS = '{"speed": "none", "sound": false, "bots": ["easy"]}'
WATCH_FOR_ERRORS = """
    const note = (error) => sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`;
    addEventListener("error", (event) => note(event.message));
    addEventListener("unhandledrejection", (event) => note(event.reason));
    addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""
HAND = "[...document.querySelectorAll('#hand .card')].map((card) => card.dataset.card)"
RECONNECTING = f"document.body.innerText.includes('{HINDI.t('Reconnecting…')}')"
DUE = """
    if (document.querySelector("#result .primary")) return "over";
    return document.querySelector("#hand .playable")?.dataset.card;
"""
CORNER_AT_REST = """
    const card = document.querySelector(`#hand [data-card="${arguments[0]}"]`);
    const { x, y } = card.getBoundingClientRect();
    return card.getAnimations().length === 0 && [x, y].map(Math.round);
"""


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        yield driver


def point_at(driver, card):
    x, y = until(driver, CORNER_AT_REST, card)
    actions = ActionChains(driver, duration=0)
    actions.w3c_actions.pointer_action.move_to_location(x + CORNER["x"], y + CORNER["y"])
    return actions


def click(driver, card):
    point_at(driver, card).click().perform()


def drag(driver, card):
    holding = point_at(driver, card).click_and_hold()
    holding.move_by_offset(0, -40).move_by_offset(0, -120).release().perform()


def key(driver, card):
    for _ in range(14):
        if driver.execute_script("return document.activeElement.dataset.card") == card:
            return ActionChains(driver).send_keys(Keys.ENTER).perform()
        ActionChains(driver).send_keys(Keys.ARROW_DOWN).perform()
    raise AssertionError(f"the arrow key never came to {card}")


def start_in_hindi(driver, server):
    driver.get(f"{server.url}/")
    driver.execute_script("localStorage['begum.settings'] = arguments[0]", SETTINGS)
    shown(driver, "button[lang=hi]").click()
    until(driver, "return document.documentElement.lang === 'hi' && document.readyState[0] === 'c'")
    shown(driver, "#play").click()
    shown(driver, "#hand .playable")
    driver.execute_script(WATCH_FOR_ERRORS)


def reload(driver):
    before = driver.execute_script(f"return {HAND}")
    # Firefox's driver.refresh() is a forced reload, which goes past the service worker.
    driver.execute_script("document.body.dataset.stale = 'yes'; location.reload()")
    until(driver, "return document.readyState === 'complete' && !document.body.dataset.stale")
    driver.execute_script(WATCH_FOR_ERRORS)
    shown(driver, "#hand .playable")
    assert driver.execute_script(f"return {HAND}") == before
    assert HINDI.t("Your turn.")[:-1] in shown(driver, "#prompt").text


def pass_three(driver):
    passed = driver.execute_script(f"return {HAND}")[-3:]
    for choose, card in zip((click, drag, key), passed, strict=True):
        choose(driver, card)
        shown(driver, f"#hand .raised[data-card='{card}']")
    shown(driver, "#pass").click()
    until(driver, f"return !{HAND}.includes(arguments[0])", passed[0])
    return passed


def play_offline(driver, server):
    driver.get(f"{server.url}/")
    shown(driver, "#works-offline")
    server.stop()
    driver.get(f"{server.url}/")
    shown(driver, "#connection .if-cut-off")
    shown(driver, "input[value=hard]").click()
    shown(driver, "#play").click()
    shown(driver, "#hand .playable")
    driver.execute_script(WATCH_FOR_ERRORS)
    pass_three(driver)
    played = []
    while (card := until(driver, DUE)) != "over":
        if len(played) == 1:
            reload(driver)
        click(driver, card)
        until(driver, f"return !{HAND}.includes(arguments[0])", card)
        played.append(card)
    assert len(played) > 1 and "/d/" in driver.current_url
    assert driver.execute_script("return sessionStorage.errors") is None


def test_a_hand_in_hindi_with_a_reload_and_a_reconnect_and_then_one_offline(server, driver):
    start_in_hindi(driver, server)
    passed = pass_three(driver)

    played, ways = [], cycle((click, drag, key))
    while (card := until(driver, DUE)) != "over":
        if len(played) == 2:
            reload(driver)
        if is_cut_off := len(played) == 3:
            server.stop()
            until(driver, f"return {RECONNECTING}")
        next(ways)(driver, card)
        until(driver, f"return !{HAND}.includes(arguments[0])", card)
        if is_cut_off:
            server.start()
            until(driver, f"return !{RECONNECTING}")
        played.append(card)

    me = server.guest()
    me.http.headers["authorization"] = f"Bearer {driver.get_cookie('begum_session')['value']}"
    me.table_id = driver.current_url.rpartition("/")[2]
    (hand,) = me.records()
    assert sorted(hand["passed"][0]) == sorted(passed)
    # The last tricks may play themselves, but not before the reconnect.
    assert len(played) > 3
    assert [card for card in hand["plays"] if card in played] == played
    assert driver.execute_script("return sessionStorage.errors") is None

    me.command("give-up")
    driver.get(f"{server.url}/me")
    assert HINDI.t("Gave up") in " ".join(shown(driver, ".past-game").text.split())

    play_offline(driver, server)
