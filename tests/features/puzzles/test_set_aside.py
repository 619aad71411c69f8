import httpx

from begum.features.puzzles.set_aside import rated
from begum.puzzles import THEMES, shipped
from tests.harness.players import error_of
from tests.harness.puzzles import right_cards, send_answer, standing


def test_a_puzzle_whose_answer_devices_keep_is_never_rated(server):
    kept = httpx.get(f"{server.url}/offline/puzzles.json").json()
    assert {puzzle["theme"] for puzzle in kept} == set(THEMES)
    assert {puzzle["id"] for puzzle in kept} == shipped().keys() - rated().keys()
    asha, first = server.guest(), kept[0]["id"]
    assert error_of(send_answer(asha, first, right_cards(first))) == (404, "no_puzzle")
    assert standing(asha)["answered"] == 0


def test_every_card_of_a_kept_puzzle_is_right_or_explained(server):
    plain = {"accept-encoding": "identity"}
    for puzzle in httpx.get(f"{server.url}/offline/puzzles.json", headers=plain).json():
        if not puzzle["view"]["must_pass"]:
            judged = [*puzzle["answers"], *(each["other"] for each in puzzle["explanations"])]
            assert sorted(card for (card,) in judged) == sorted(puzzle["view"]["legal"])
