import json

from playwright.sync_api import expect

from tests.harness.coaching import record


def test_a_hindi_page_names_the_card_and_the_player_in_hindi(server, visit):
    good = record(plays=0)
    club, *_ = next(cards for cards in good["deal"] if "2C" not in cards)
    faulty = [
        good | {"plays": ["AS"]},
        good | {"passed": [[], *good["passed"][1:]]},
        good | {"deal": [[club, *cards[1:]] for cards in good["deal"]]},
        good | {"plays": ["11"]},
    ]
    page = visit("/records", "hi")
    page.fill("#upload textarea", "\n".join([*map(json.dumps, faulty), "{]"]))
    page.click("#upload [type=submit]")
    expect(page.locator("#faults span")).to_have_count(5)
    details = page.locator("#faults span").all_inner_texts()
    assert details[0].startswith("खिलाड़ी") and details[0].endswith("हुकुम का इक्का।")
    assert details[1] == "खिलाड़ी 1 के पत्ते 3 होने चाहिए, पर 0 हैं।"
    assert details[2].startswith("फ़ालतू पत्ता")
    assert [detail[:4] for detail in details[3:]] == ["आपने", "लाइन"]


def test_the_line_at_fault_in_a_typed_hand_is_named_and_selected(visit):
    page = visit("/records")
    typed = page.locator("#example").text_content().replace("4D 10D", "4D 5H")
    page.fill("#upload textarea", typed)
    page.click("#upload [type=submit]")
    expect(page.locator("#faults")).to_contain_text("Line 11, trick 2")
    expect(page.locator("#faults")).to_contain_text("Mira may not play 5H")
    selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert page.locator("#upload textarea").evaluate(selected) == "Trick 2: 4D 5H 8D 9D"
