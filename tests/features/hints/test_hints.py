from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace

from begum.bots.workers.process_pool import WorkerLost
from begum.infra.limits import Limits
from begum.rules import Rules, names
from tests.harness.coaching import QuickAnalyst, record, seat_in_rated_game, upload
from tests.harness.players import error_of, play_until
from tests.harness.servers import ThreadServer


def practise(player, hand, seat=0):
    body = {"record": hand, "seat": seat, "bots": "easy", "pass_again": True}
    player.table_id = player.ok("POST", "/api/practice", body)["id"]


def test_a_hint_names_a_move_that_can_be_made_and_prices_every_legal_card(server, monkeypatch):
    monkeypatch.setattr(
        "begum.features.hints.service._PATIENCE_SECONDS", None
    )  # a real worker starts
    (asha,) = server.table()
    advice = asha.command("hint")
    assert (advice["kind"], len(advice["cards"])) == ("pass", 3)
    asha.move(choice={"pass": advice["cards"]})
    view = play_until([asha], lambda view: len(view["legal"]) > 2)
    advice = asha.command("hint", {"decision": view["decision"]})
    assert sorted(choice["cards"][0] for choice in advice["choices"]) == sorted(view["legal"])
    assert (advice["choices"][0]["cards"], advice["choices"][0]["loss"]) == (advice["cards"], 0)
    assert asha.view()["seq"] == view["seq"]


def test_a_hint_is_the_same_whatever_the_others_hold(server, analyst):
    hand = record(plays=0)
    rotated = {key: [hand[key][seat] for seat in (0, 2, 3, 1)] for key in ("deal", "passed")}
    asha, hints = server.guest(), []
    for each in (hand, hand | rotated):
        practise(asha, each)
        hints.append(asha.command("hint"))
    assert hints[0] == hints[1]
    assert analyst.asked[0] == analyst.asked[1]
    assert names(analyst.asked[0].dealt) == hand["deal"][0]


def test_friends_get_hints_only_if_the_host_allows_and_all_can_see_that(server, analyst):
    asha, ravi = server.table(2)
    assert error_of(ravi.send("hint")) == (403, "hints_off")
    asha.command("settings", {"hints": True})
    assert ravi.view()["settings"]["hints"]
    assert set(ravi.command("hint")["cards"]) <= set(ravi.view()["hand"])


def test_a_hint_is_only_for_a_decision_that_is_mine_now(server, analyst):
    asha, _ = server.table(2, hints=True, watchers=True)
    watcher = server.guest()
    watcher.table_id = asha.table_id
    assert error_of(watcher.send("hint")) == (403, "not_seated")
    assert error_of(asha.send("hint", {"decision": "0-1"})) == (409, "stale_decision")
    asha.move()
    assert error_of(asha.send("hint")) == (409, "not_your_turn")
    assert analyst.asked == []


def test_nobody_in_a_rated_game_is_coached_until_it_is_over(server, analyst):
    asha = server.guest()
    practise(asha, record(plays=0))
    play_until([asha])
    finished = asha.at()
    link = asha.command("share", {"number": 1})["id"]
    practise(asha, record(plays=0))
    practice, uploaded = asha.at(), upload(asha, record(plays=1))
    doors = [f"{practice}/hint", f"{uploaded}/review", f"{finished}/review"]
    doors.append(f"/api/replays/{link}/review")

    seat_in_rated_game(server, asha, Rules(hands=1, tie="share"))
    assert error_of(asha.send("hint")) == (403, "hints_off")
    for door in doors:
        assert error_of(asha.http.post(door, json={"seat": 0})) == (403, "in_rated_game")
    play_until([asha])
    for door in doors:
        asha.ok("POST", door, {"seat": 0})


def test_the_network_gives_the_hint_when_its_worker_is_lost(server, analyst):
    (asha,) = server.table()
    analyst.fault = WorkerLost()
    advice = asha.command("hint")
    assert (advice["searched"], len(advice["cards"])) == (False, 3)
    analyst.fault = None
    assert asha.command("hint")["searched"]


def test_a_slow_hint_is_the_networks_and_asking_again_joins_its_search(
    server, analyst, monkeypatch
):
    (asha,) = server.table()
    analyst.allow(0)
    monkeypatch.setattr("begum.features.hints.service._PATIENCE_SECONDS", 0)
    assert [asha.command("hint")["searched"] for _ in range(3)] == [False] * 3
    analyst.allow()
    analyst.allow()  # returns once the calls that were held have been answered
    assert len(analyst.asked) == 1


def test_hints_past_the_limit_are_refused_at_once_while_play_goes_on(tmp_path, monkeypatch):
    with ThreadServer(tmp_path / "begum.db", limits=replace(Limits(), hints=1)) as server:
        analyst = QuickAnalyst(server, monkeypatch)
        analyst.allow(0)
        players = [server.table()[0] for _ in range(3)]
        with ThreadPoolExecutor() as threads:
            answers = as_completed([threads.submit(each.send, "hint") for each in players[:2]])
            refused, moved = next(answers).result(), players[2].move()
            analyst.allow()
            assert next(answers).result().is_success
        assert error_of(refused) == (503, "coach_busy")
        assert moved["passed"]
