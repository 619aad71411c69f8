import hashlib
import json
from copy import deepcopy
from random import Random

from playwright.sync_api import expect

from begum.rules import STANDARD, Direction, Hand, Proof, Record, Rules, names
from tests.browser.replays import button, finish_hand, in_module
from tests.rules.test_shuffle import VECTORS


def test_the_browser_hashes_and_shuffles_as_python_does(visit):
    page = visit("/records", insecure=True)
    assert page.evaluate("crypto.subtle") is None
    chance, cases = Random(1), list(VECTORS)
    for length in range(130):  # past each edge of SHA-256's padding, and of HMAC's key
        seed = chance.randbytes(65).hex()[:length]
        values = [chance.randbytes(16).hex() for _ in range(length % 6)]
        rules = Rules(players=3 + length % 3)
        deal = [" ".join(names(cards)) for cards in Proof(seed, tuple(values)).deal(rules)]
        commitment = hashlib.sha256(seed.encode()).hexdigest()
        case = {"seed": seed, "values": values, "players": rules.players}
        cases.append(case | {"commitment": commitment, "deal": deal})
    script = """({ commitmentTo, deal }, cases) => cases.map((given) => ({
        ...given,
        commitment: commitmentTo(given.seed),
        deal: deal(given.seed, given.values, given.players).map((cards) => cards.join(" ")),
    }))"""
    assert in_module(page, "features/fair-deals/shuffle.js", script, cases) == cases
    unfair = [2**32 - 2**32 % 52, 60]
    script = "({ draw }, words) => draw(words.values(), 52)"
    assert in_module(page, "features/fair-deals/shuffle.js", script, unfair) == 8


def dealt_from(hand, seed, values):
    """A forgery that is sound in itself: only the browser's memory can tell it from the truth."""
    proof = Proof(seed, tuple(values))
    forged = Hand.deal(proof.deal(STANDARD), Direction.LEFT)
    for seat in STANDARD.seats:
        forged = forged.pass_cards(seat, forged.dealt[seat][:3])
    while not forged.is_over:
        forged = forged.play(forged.legal_plays()[0])
    record = Record(forged, 1, (0,) * 4, proof).to_json()
    return hand | {"record": record, "leader": forged.tricks.leader, "takers": forged.tricks.takers}


def forgeries(hand):
    """Each way to cheat, with the checks that must not hold for it."""
    seed, values = hand["record"]["proof"]["seed"], hand["record"]["proof"]["values"]
    yield dealt_from(hand, "another", values), {"sealed", "played"}
    yield dealt_from(hand, seed, []), {"stirred", "played"}
    yield dealt_from(hand, seed, [*values, "0" * 32]), {"stirred", "played"}
    yield dealt_from(hand, seed, values), {"played"}
    swapped = deepcopy(hand)
    deal = swapped["record"]["deal"]
    deal[1][0], deal[2][0] = deal[2][0], deal[1][0]
    yield swapped, {"shuffled", "played"}
    unproved = deepcopy(hand)
    del unproved["record"]["proof"]
    yield unproved, {"sealed", "stirred", "shuffled"}


def test_a_tampered_deal_fails_visibly_and_a_rematch_is_verified_too(server, start_game):
    me = start_game(rules={"hands": 1, "tie": "share"})
    page, dialog = me.page, me.page.get_by_role("dialog")
    expect(button(page, "Hint")).to_be_visible()
    twin = finish_hand(server, me)
    (hand,) = twin.ok("GET", twin.at("hands"))["hands"]

    cases = [(*each, "This deal fails the check.") for each in forgeries(hand)]
    # A restore excuses a record that differs from my notes, but not one that is unsound.
    for (forgery, broken, _), verdict in ((cases[0], "backup was restored"), (cases[4], "fails")):
        cases.append((forgery | {"restored": True}, broken, verdict))
    for forgery, broken, verdict in cases:
        body = json.dumps({"hands": [forgery]})
        page.route(
            "**/hands",
            lambda route, _, body=body: route.fulfill(body=body, content_type="application/json"),
            times=1,
        )
        me.choose_from_menu("Was this deal fair?")
        expect(dialog).to_contain_text(verdict)
        doubted = dialog.locator("li:not(:has([data-outcome=holds]))")
        assert set(doubted.evaluate_all("(all) => all.map((li) => li.dataset.check)")) == broken
        page.keyboard.press("Escape")
        expect(dialog).to_be_hidden()

    button(page, "Play again").click()
    expect(button(page, "Hint")).to_be_visible()
    me.table = page.evaluate("location.pathname").replace("/t/", "/api/tables/")
    finish_hand(server, me)
    me.choose_from_menu("Was this deal fair?")
    expect(dialog).to_contain_text("Yes, this deal was fair.")
