from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import select

from begum.features.puzzles import queries, schema
from begum.features.puzzles.models import view_of
from begum.features.puzzles.pages import LESSONS
from begum.features.puzzles.rating import NEWCOMER, after_answer, untried
from begum.features.puzzles.set_aside import rated
from begum.infra.limits import Limits
from begum.puzzles import THEMES, shipped
from begum.rules import DECK, PRESETS, Direction, Position, names
from tests.harness.hands import random_hand
from tests.harness.members import another_device, sign_up
from tests.harness.players import error_of
from tests.harness.puzzles import (
    answer,
    answer_next,
    next_puzzle,
    right_cards,
    send_answer,
    standing,
    wrong_cards,
)
from tests.harness.servers import ThreadServer

UNTRIED = {"rating": 1200, "answered": 0, "solved": 0, "streak": 0}


def keep_only(monkeypatch, puzzles):
    stock = {puzzle.id: puzzle for puzzle in puzzles}
    monkeypatch.setattr("begum.features.puzzles.set_aside.rated", lambda: stock)


def test_a_puzzle_is_the_same_until_answered_whatever_else_happens(any_server):
    asha, ravi = any_server.guest(), any_server.guest()
    first = next_puzzle(asha)
    answer(ravi, first["id"], right_cards(first["id"]))
    next_puzzle(asha, "queen")
    any_server.restart()
    assert next_puzzle(asha) == first
    answer(asha, first["id"], wrong_cards(first["id"]))
    assert next_puzzle(asha)["id"] != first["id"]


def test_a_puzzle_holds_only_what_follows_from_its_position(server):
    asha = server.guest()
    for theme in THEMES:
        puzzle = next_puzzle(asha, theme)
        position = Position.parse(puzzle["position"])
        assert shipped()[puzzle["id"]].theme == theme
        assert puzzle == {
            "id": puzzle["id"],
            "position": position.to_json(),
            "rating": shipped()[puzzle["id"]].rating,
            "own": False,
            "view": view_of(position).model_dump(mode="json"),
        }


def test_the_view_agrees_with_the_whole_hand_under_every_preset():
    for seed, rules in enumerate(PRESETS.values()):
        for plays in (0, 1, 6, 23):
            hand = random_hand(seed, rules, Direction.LEFT, plays)
            view = view_of(Position.of(hand, hand.turn))
            assert view.cards_left == list(map(len, hand.holdings))
            assert view.legal == names(hand.legal_plays())
            assert sorted([*view.legal, *view.why_not]) == sorted(view.hand)
            shown = [play for trick in view.tricks for play in trick.plays] + view.trick
            assert [play.card for play in shown] == names(hand.plays)
            assert view.passed == names(hand.passed[view.seat])
            assert view.received == names(hand.passed[view.pass_from])


def test_an_answer_rates_the_player_and_the_puzzle_and_is_explained(any_server):
    asha, ravi = any_server.guest(), any_server.guest()
    puzzle = shipped()[next_puzzle(asha, "queen")["id"]]
    right = answer(asha, puzzle.id, right_cards(puzzle.id))
    solver, solved = after_answer(NEWCOMER, untried(puzzle.rating), True)
    assert (right["right"], right["answers"]) == (True, list(map(names, puzzle.answers)))
    assert (right["rating"], right["change"]) == (solver.shown, solver.shown - 1200)
    assert any_server.database.transact(queries.ratings) == {puzzle.id: solved.mu}

    wrong = answer(ravi, puzzle.id, wrong_cards(puzzle.id))
    assert (wrong["right"], wrong["other"]) == (False, wrong_cards(puzzle.id))
    assert wrong["rating"] == after_answer(NEWCOMER, solved, False)[0].shown < 1200 < solver.shown
    assert right["reason"]["code"]
    assert standing(asha) == {"rating": solver.shown, "answered": 1, "solved": 1, "streak": 1}
    assert answer_next(asha, wrong_cards)["streak"] == 0


def test_puzzles_follow_the_players_rating(server):
    strong, weak = server.guest(), server.guest()
    for _ in range(8):
        answer_next(strong), answer_next(weak, wrong_cards)
    assert next_puzzle(strong)["rating"] > next_puzzle(weak)["rating"] + 200


def test_only_the_first_answer_counts(any_server):
    asha = any_server.guest()
    puzzle = next_puzzle(asha)["id"]
    first = answer(asha, puzzle, wrong_cards(puzzle))
    ratings = any_server.database.transact(queries.ratings)
    assert answer(asha, puzzle, wrong_cards(puzzle)) == first
    assert answer(asha, puzzle, right_cards(puzzle)) == first
    assert any_server.database.transact(queries.ratings) == ratings


def test_tabs_that_race_on_two_servers_get_one_puzzle_and_one_result(postgres):
    location = postgres.new_database()
    with ThreadServer(location, 1) as one, ThreadServer(location, 2) as other:
        tabs = [(one, other)[at % 2].guest() for at in range(6)]
        for tab in tabs:
            tab.http.headers["authorization"] = f"Bearer {tabs[0].token}"
        with ThreadPoolExecutor(len(tabs)) as threads:
            for done in range(1, 5):
                (puzzle,) = {each["id"] for each in threads.map(next_puzzle, tabs)}
                choices = [right_cards(puzzle), wrong_cards(puzzle)] * 3
                first, *rest = threads.map(answer, tabs, [puzzle] * 6, choices)
                assert (first["answered"], rest) == (done, [first] * 5)
            others = list(rated().keys() - one.database.transact(queries.ratings).keys())[:6]
            list(threads.map(answer, tabs, others, map(right_cards, others)))
        answers = tabs[0].ok("GET", "/api/me/data")["puzzle_answers"]
        assert standing(tabs[0])["answered"] == len(answers) == 10
        assert standing(tabs[0])["rating"] == 1200 + sum(each["change"] for each in answers)


def test_an_illegal_answer_is_refused_and_costs_nothing(server):
    asha = server.guest()
    views = {puzzle.id: view_of(puzzle.position) for puzzle in rated().values()}
    play = next(key for key, view in views.items() if "must_follow_suit" in view.why_not.values())
    passing = next_puzzle(asha, "pass")["id"]
    hand = views[passing].hand

    def not_held(puzzle):
        return next(card for card in names(DECK) if card not in views[puzzle].hand)

    for puzzle, cards, refusal in [
        (play, [next(iter(views[play].why_not))], (409, "must_follow_suit")),
        (play, [not_held(play)], (409, "card_not_held")),
        (play, ["1X"], (400, "bad_card")),
        (play, views[play].hand[:3], (400, "bad_pass")),
        (passing, hand[:1], (400, "bad_pass")),
        (passing, hand[:2], (400, "bad_pass")),
        (passing, [hand[0], *hand[:2]], (400, "bad_pass")),
        (passing, [not_held(passing), *hand[:2]], (400, "bad_pass")),
        ("0123456789ab", hand[:3], (404, "no_puzzle")),
        ("%00", hand[:3], (404, "no_puzzle")),
    ]:
        assert error_of(send_answer(asha, puzzle, cards)) == refusal
    for body in ({}, {"play": hand[0], "pass": hand[:3]}):
        refused = asha.http.post(f"/api/puzzles/{passing}/answer", json=body)
        assert error_of(refused) == (400, "bad_request")
    assert error_of(asha.http.get("/api/puzzles/next?theme=bridge")) == (400, "bad_request")
    assert (standing(asha), next_puzzle(asha, " Pass")["id"]) == (UNTRIED, passing)

    typed = ", ".join(reversed(right_cards(passing))).lower().replace("t", "10")
    assert answer(asha, passing.upper(), typed)["right"]


def test_a_theme_runs_out_without_a_repeat(server, monkeypatch):
    queens = [puzzle for puzzle in shipped().values() if puzzle.theme == "queen"][:2]
    keep_only(monkeypatch, queens)
    asha = server.guest()
    next_puzzle(asha)
    assert [answer_next(asha, theme="queen")["answered"] for _ in queens] == [1, 2]
    for theme in ("queen", "", "mistakes"):
        assert error_of(asha.http.get(f"/api/puzzles/next?theme={theme}")) == (404, "no_puzzle")


def test_a_puzzle_that_an_upgrade_withdraws_is_replaced(server, monkeypatch):
    asha = server.guest()
    gone = next_puzzle(asha)["id"]
    keep_only(monkeypatch, [puzzle for puzzle in shipped().values() if puzzle.id != gone])
    assert next_puzzle(asha)["id"] != gone


def test_signing_up_keeps_a_guests_puzzles_and_signing_in_brings_them(server):
    asha = server.guest()
    answer_next(asha)
    before = standing(asha), next_puzzle(asha)
    sign_up(asha, "Asha")
    device = another_device(server, "Asha")
    assert (standing(device), next_puzzle(device)) == before


def test_my_answers_are_in_my_data_and_go_with_me(any_server):
    asha, ravi = any_server.guest(), any_server.guest()
    for player in (asha, ravi):
        judged = answer_next(player, wrong_cards)
        next_puzzle(player)
    data = ravi.ok("GET", "/api/me/data")
    assert data["puzzles"] == standing(ravi)
    assert [(each["chosen"], each["right"]) for each in data["puzzle_answers"]] == [
        (judged["chosen"], False)
    ]
    ravi.ok("POST", "/api/me/delete", {})
    with any_server.database.engine.connect() as connection:
        for table in (schema.puzzle_players, schema.puzzle_answers, schema.open_puzzles):
            assert connection.scalars(select(table.c.person_id)).all() == [asha.id]


def test_puzzles_are_limited_in_rate(tmp_path):
    limits = Limits().changed(["puzzles_per_person=3/60"])
    with ThreadServer(tmp_path / "begum.db", rate_limits=True, limits=limits) as server:
        asha = server.guest()
        answer_next(asha)
        puzzle = next_puzzle(asha)["id"]
        assert error_of(send_answer(asha, puzzle, right_cards(puzzle))) == (429, "rate_limited")
        server.clock.now += 60
        assert answer_next(asha)["answered"] == 2


def test_each_theme_and_lesson_has_a_page_in_each_language(server):
    http = server.guest().http
    for language in ("en", "hi"):
        for theme in (*THEMES, "mistakes"):
            page = http.get(f"/puzzles?theme={theme}&lang={language}")
            assert f'href="/puzzles?theme={theme}" aria-current' in page.text
        for lesson in LESSONS:
            assert http.get(f"/learn/{lesson}").text.count('class="example exercise"') == 3
    assert {http.get(path).status_code for path in ("/puzzles?theme=x", "/learn/lesson")} == {404}
