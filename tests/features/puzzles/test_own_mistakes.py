from sqlalchemy import select

from begum import coach
from begum.coach.summary import FLAGGED
from begum.features.puzzles.mistakes import as_puzzle
from begum.features.puzzles.schema import own_puzzles
from begum.rules import Position, Record, names
from tests.harness.coaching import QuickAnalyst, poll, worst_choice
from tests.harness.players import error_of, play_until
from tests.harness.puzzles import answer, answer_next, next_puzzle, send_answer, standing

MISTAKES = "/api/puzzles/next?theme=mistakes"


def test_each_of_my_mistakes_comes_back_to_me_alone_once_and_unrated(any_server, monkeypatch):
    QuickAnalyst(any_server, monkeypatch)
    (asha,), ravi = any_server.table(rules={"hands": 1, "tie": "share"}), any_server.guest()
    play_until([asha], choose=worst_choice(asha))
    verdicts = poll(asha, asha.at())["review"]["decisions"]
    decisions = coach.decisions(Record.parse(asha.records()[0]), 0)
    mistakes = {
        decision.position: verdict
        for decision, verdict in zip(decisions, verdicts, strict=True)
        if verdict["grade"] in FLAGGED
    }
    assert len(mistakes) > 1

    answer_next(asha), answer_next(asha)
    third = next_puzzle(asha)
    assert third["own"]
    assert error_of(ravi.http.get(MISTAKES)) == (404, "no_puzzle")
    assert error_of(send_answer(ravi, third["id"], third["view"]["legal"][:1])) == (
        404,
        "no_puzzle",
    )

    rating, count = standing(asha)["rating"], len(mistakes)
    for done in range(count):
        puzzle = next_puzzle(asha, "mistakes")
        verdict = mistakes.pop(Position.parse(puzzle["position"]))
        judged = answer(asha, puzzle["id"], verdict["best" if done else "chosen"])
        assert (judged["right"], judged["rating"], judged["change"]) == (done > 0, rating, None)
        assert judged["mistake"] == judged["other"] == verdict["chosen"]
        assert (judged["best"], judged["contrast"]) == (verdict["best"], verdict["contrast"])
    assert error_of(asha.http.get(MISTAKES)) == (404, "no_puzzle")
    assert not next_puzzle(asha)["own"]

    assert len(asha.ok("GET", "/api/me/data")["own_puzzles"]) == count
    asha.ok("POST", "/api/me/delete", {})
    with any_server.database.engine.connect() as connection:
        assert connection.execute(select(own_puzzles)).all() == []


def test_a_choice_that_the_review_calls_good_is_right_in_a_review_of_the_first_release_too():
    position = Position.parse(
        {"pass": "none", "seat": 1, "leader": 0, "plays": "2C"}
        | {"dealt": "3C 4C 7C TC AC 2D 3D 4D 2H 3H 2S 3S 4S"}
    )
    losses = {"AC": 0, "TC": 0.9, "7C": 1.0, "4C": 2.5, "3C": 2.5}
    verdict = {
        "kind": "play",
        "at": 1,
        "trick": 1,
        "best": ["AC"],
        "chosen": ["4C"],
        "measure": "points",
        "loss": 2.5,
        "reason": None,
        "choices": [{"cards": [card], "loss": loss} for card, loss in losses.items()],
    }
    puzzle, mistake = as_puzzle(position, verdict, 1200)
    assert list(map(names, puzzle.answers)) == [["AC"], ["TC"]]
    assert (puzzle.explain(mistake)["other"], puzzle.explain(mistake)["contrast"]) == (["4C"], [])
