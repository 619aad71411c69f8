import json
from functools import reduce

from playwright.sync_api import expect

from begum.rules import PRESETS, Direction, Hand, Record, Rules, names, points_taken
from tests.browser.checks import DESKTOP, PHONE, axe_violations, resize, screen_faults
from tests.browser.replays import button, cards_in, in_module, rack
from tests.harness.coaching import as_file, record, upload
from tests.harness.players import play_until


def after(hand, plays):
    start = Record.parse(hand | {"plays": []}).hand
    return reduce(Hand.play, hand["plays"][:plays], start)


def test_a_hand_is_replayed_and_shared_at_one_card(server, analyst, visit, language):
    analyst.allow(0)
    t, (asha,) = language.t, server.table()
    play_until([asha], lambda view: view["number"] == 3)
    hand = asha.records()[1]
    page = visit("/healthz", language.code)
    page.context.add_cookies([{"name": "begum_session", "value": asha.token, "url": server.url}])
    page.goto(f"/t/{asha.table_id}/review")

    expect(page.locator("#caption")).to_contain_text(t("Three cards go to the right."))
    assert [cards_in(rack(page, seat)) for seat in range(4)] == hand["deal"]
    expect(rack(page, 2).locator(".moving")).to_have_count(3)
    button(page, t("Next card")).click()
    button(page, t("Next trick")).click()
    for key in ("Shift+ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator("#caption strong")).to_have_text(t("Trick {n}", n=3))
    holdings = [names(cards) for cards in after(hand, 10).holdings]
    assert [cards_in(rack(page, seat)) for seat in range(4)] == holdings
    assert sorted(cards_in(page.locator("#trick"))) == sorted(hand["plays"][8:10])

    page.get_by_label(t("Show all cards")).uncheck()
    known = [[card for card in cards if card in hand["deal"][0]] for cards in holdings]
    assert [cards_in(rack(page, seat)) for seat in range(4)] == [holdings[0], *known[1:]]
    with page.expect_download() as download:
        page.get_by_role("link", name=t("Download")).click()
    saved = [json.loads(line) for line in download.value.path().read_bytes().splitlines()]
    assert saved == [each | {"names": saved[0]["names"], "seat": 0} for each in asha.records()]

    button(page, t("Share this moment")).click()
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    assert asha.table_id not in link
    stranger = visit(link, language.code)
    expect(rack(stranger, 1).locator(".unseen")).to_have_count(len(holdings[1]))
    assert cards_in(rack(stranger, 0)) == holdings[0]
    expect(stranger.locator("#hand-picker")).to_be_hidden()
    button(stranger, t("Was this deal fair?")).click()
    expect(stranger.get_by_role("dialog")).to_contain_text(t("This deal is not verified for you."))


def test_a_record_is_pasted_or_uploaded_and_a_bad_one_named_by_line(analyst, visit, language):
    t, page = language.t, visit("/records", language.code, insecure=True)
    analyst.allow(1)
    good = record(plays=5)
    data = as_file(good, good | {"plays": ["2C", "1X"]})
    page.locator("[type=file]").set_input_files({"name": "a.txt", "mimeType": "", "buffer": data})
    place = t("Line {line}, trick {n}", line=2, n=1)
    expect(page.locator("#faults")).to_contain_text(f"{place}: {t('This is not a card.')}")
    assert screen_faults(page) == []

    button(page, t("Use the example")).click()
    typed = page.input_value("#upload textarea")
    page.fill("#upload textarea", typed.replace(" (me)", "").replace(" (मैं)", ""))
    button(page, t("Replay and review")).click()
    expect(rack(page, 0).locator("[data-card]")).to_have_count(13)
    page.get_by_role("combobox", name=t("Follow")).select_option(index=3)
    button(page, t("Review the play of {name}", name=t("Dev"))).click()
    expect(page.locator("#verdict progress")).to_have_attribute("value", "1")
    assert analyst.asked[0].position.seat == 3

    address = page.url
    page.goto("/records")
    button(page.locator("#kept"), t("Remove")).click()
    button(page.get_by_role("dialog"), t("Remove")).click()
    expect(page.locator("#kept")).to_be_hidden()
    page.goto(address)
    gone = t("There is no replay at this link. It may have been removed.")
    expect(page.locator("#opening")).to_contain_text(gone)


def test_every_step_shows_what_the_rule_book_says_at_any_table(server, visit):
    records = [record(5, rules, Direction.RIGHT) for rules in PRESETS.values()]
    records += [record(6, direction=Direction.NONE), record(7, direction=Direction.ACROSS, plays=9)]
    path = upload(asha := server.guest(), *records)
    page = visit(path.replace("/api/replays", "/r") + "#hand=8&card=13&seat=4")
    expect(page.locator("#seats > li")).to_have_count(5)
    assert axe_violations(page) == []
    script = """({ momentAt }, hands) => hands.map((hand) =>
        [...hand.record.plays.keys()].map((step) => momentAt(hand, step)))"""
    shown = in_module(page, "features/replays/moment.js", script, asha.ok("GET", path)["hands"])
    for given, moments in zip(records, shown, strict=True):
        hand = after(given, 0)
        for card, moment in zip(given["plays"], moments, strict=True):
            assert moment["holdings"] == [names(cards) for cards in hand.holdings]
            assert moment["turn"] == hand.turn
            assert tuple(moment["points"]) == points_taken(hand.tricks)
            hand = hand.play(card)


def test_the_trick_covers_no_seat_on_a_phone_or_a_desktop(server, visit):
    path = upload(server.guest(), *(record(5, Rules(players=n)) for n in (3, 4, 5)))
    page = visit("/healthz", reduced_motion="reduce")
    covered = """() => {
        const boxes = (selector) =>
            [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
        const parts = boxes(".rack, .seat .name, #caption");
        return boxes(".played").filter((a) => parts.some((b) =>
            a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)).length;
    }"""
    for hand, players in enumerate((3, 4, 5), start=1):
        page.goto(f"{path.replace('/api/replays', '/r')}#hand={hand}&card={players}")
        expect(page.locator(".played")).to_have_count(players)
        for size in (PHONE, DESKTOP):
            resize(page, size)
            assert page.evaluate(covered) == 0, (players, size)


def test_a_swipe_steps_and_the_play_button_runs_to_the_end(server, visit):
    path = upload(server.guest(), record(plays=3)).replace("/api/replays", "/r")
    page = visit("/healthz", touch=True)
    page.clock.install()
    page.goto(f"{path}#card=0")
    expect(page.locator("#board")).to_be_visible()
    fingers = page.context.new_cdp_session(page)
    for kind, xs in (
        ("touchStart", [250]),
        ("touchMove", [180]),
        ("touchMove", [99]),
        ("touchEnd", []),
    ):
        points = [{"x": x, "y": 200} for x in xs]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(page.locator("#caption")).to_contain_text("two of clubs")
    button(page, "Play through").click()
    page.clock.run_for(5000)
    expect(page.locator("#caption")).to_contain_text("The record stops here.")
    expect(button(page, "Play through")).to_have_attribute("aria-pressed", "false")
