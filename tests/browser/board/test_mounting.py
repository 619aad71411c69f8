"""The board stands alone: it needs an element and a picture, and no table."""

from playwright.sync_api import expect

from tests.browser.replays import cards_in, in_module

MOUNT = """({ mountBoard }) => {
    const root = document.createElement("div");
    root.style.height = "600px";
    document.querySelector("main").replaceChildren(root);
    window.chosen = [];
    const board = mountBoard(root, { onChoose: (...choice) => chosen.push(choice) });
    const seat = (name) => ({
        plate: { name, ownName: name, colour: 0, total: 0, points: 0, spoken: "" },
        unseen: 2,
        toPlay: false,
    });
    window.draw = (names, bottom, cards) => board.draw({
        bottom,
        seats: names.map(seat),
        trick: [{ seat: 0, card: "2C", label: "led" }],
        taker: null,
        hand: {
            cards: cards.map((card) => ({ card, marks: { playable: true }, description: "" })),
            played: [],
            order: "suit",
            choosesSeveral: false,
        },
    });
}"""


def test_a_board_on_any_element_draws_each_picture_and_reports_a_choice(visit):
    page = visit("/rules")
    in_module(page, "board/board.js", MOUNT)
    page.evaluate("draw(['A', 'B', 'C', 'D', 'E'], 0, ['QS', '3C', 'AH'])")
    assert cards_in(page.locator("#hand")) == ["3C", "QS", "AH"]
    expect(page.locator(".played")).to_have_attribute("data-place", "south")

    page.locator("[data-card=QS]").press("Enter")
    assert page.evaluate("chosen") == [["QS", "key"]]

    page.evaluate("draw(['A', 'B', 'C'], 1, ['QS', 'AH'])")
    expect(page.locator(".seat .name")).to_have_text(["A", "B", "C"])
    expect(page.locator(".played")).to_have_attribute("data-place", "north-east")
    expect(page.locator("[data-card=QS]")).to_be_focused()
