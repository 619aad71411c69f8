"""Answering puzzles as a program would, with the stock to say what is right."""

from begum.puzzles import shipped
from begum.puzzles.equivalence import legal_choices
from begum.rules import names


def next_puzzle(player, theme=""):
    return player.ok("GET", f"/api/puzzles/next?theme={theme}")


def standing(player):
    return player.ok("GET", "/api/me/puzzles")


def right_cards(puzzle_id):
    return names(shipped()[puzzle_id].answers[0])


def wrong_cards(puzzle_id):
    puzzle = shipped()[puzzle_id]
    position = puzzle.position
    return names(next(cards for cards in legal_choices(position) if not puzzle.is_right(cards)))


def send_answer(player, puzzle_id, cards):
    body = {"play": cards[0]} if len(cards) == 1 else {"pass": cards}
    return player.http.post(f"/api/puzzles/{puzzle_id}/answer", json=body)


def answer(player, puzzle_id, cards):
    response = send_answer(player, puzzle_id, cards)
    assert response.is_success, response.text
    return response.json()


def answer_next(player, choose=right_cards, theme=""):
    puzzle_id = next_puzzle(player, theme)["id"]
    return answer(player, puzzle_id, choose(puzzle_id))
