"""The pages round the table, on a phone under its browser's bars."""

from playwright.sync_api import expect

from tests.browser.checks import UNDER_BARS, resize, scrolls_sideways, small_targets
from tests.browser.rooms import expect_cards, table_path
from tests.harness.members import play_short_game


def test_the_main_button_continues_a_game_and_play_still_starts_a_new_one(visit, language):
    page = visit(language=language.code, size=UNDER_BARS[0])
    main = page.locator(".hero .primary:visible")
    expect(main).to_have_id("play")
    main.click()
    expect_cards(page)
    unfinished = table_path(page)

    page.goto("/")
    expect(main).to_contain_text(language.t("Continue your game"))
    expect(main).to_have_attribute("href", unfinished)
    for size in UNDER_BARS:
        resize(page, size)
        expect(main).to_be_in_viewport(ratio=1)
    page.locator("#play").click()
    assert table_path(page) != unfinished


def test_every_page_fits_and_has_touch_targets_of_44_pixels(server, analyst, browse_as, language):
    me = server.guest("Asha")
    play_short_game([me])
    paths = ["/", "/new", "/lobby", "/me", "/leaderboard", "/rules", "/records", "/t/NOSUCH"]
    paths.append("/privacy")
    paths += [f"/t/{me.table_id}/review", f"/t/{me.make_table()}"]
    page, faults = browse_as(me, "/healthz", language=language.code, touch=True).page, set()
    for path in paths:
        page.goto(path, wait_until="networkidle")
        page.locator("details").evaluate_all("(all) => all.forEach((each) => (each.open = true))")
        for size in UNDER_BARS:
            resize(page, size)
            faults |= {f"{path}: {fault}" for fault in small_targets(page)}
            if path.endswith("/review"):
                for part in ("#board", "#steps"):
                    expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
            if scrolls_sideways(page):
                faults.add(f"{path} scrolls sideways at {size}")
    assert sorted(faults) == []
