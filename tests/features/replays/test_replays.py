import json
import re

import pytest

from begum.features.replays.uploads import LARGEST_UPLOAD, MOST_HANDS
from begum.rules import PRESETS, Direction, Record
from tests.harness.coaching import as_file, poll, record, upload
from tests.harness.players import error_of, play_until

CARD = re.compile(r"\b[2-9TJQKA][CDHS]\b")


def in_hand(number, players):
    play_until(players, lambda view: view["number"] == number)
    return players


def test_a_replay_holds_the_finished_hands_and_who_sat_where(server):
    asha, ravi = in_hand(2, server.table(2))
    (hand,) = ravi.ok("GET", ravi.at("hands"))["hands"]
    ending = asha.view()["previous"]
    assert [hand["record"]] == asha.records()
    assert (hand["seat"], hand["pass_from"]) == (1, [3, 0, 1, 2])
    assert [seat["name"] for seat in hand["seats"]] == ["Guest 0", "Guest 1", None, None]
    for key in ("leader", "takers", "trick_points", "points", "totals", "moon"):
        assert hand[key] == ending[key]
    assert hand["settled_at"] == (ending["self_played_from"] or 52)


def test_a_player_can_study_nothing_of_the_hand_in_play(server, analyst):
    (asha,) = server.table()
    play_until([asha], lambda view: len(view["plays"]) > 20)
    assert asha.ok("GET", asha.at("hands")) == {"hands": [], "on_device": False, "may_share": True}
    for number in (0, 1, 2, -1):
        assert error_of(asha.send("share", {"number": number})) == (404, "no_hand")
        assert error_of(asha.send("review", {"hand": number, "seat": 1})) == (404, "no_hand")
    assert analyst.asked == []

    in_hand(2, [asha])
    link = f"/api/replays/{asha.command('share', {'number': 1})['id']}"

    def study():
        seen = [asha.ok("GET", asha.at("hands")), asha.ok("GET", link)]
        return [*seen, poll(asha, asha.at(), seat=1), poll(asha, link, seat=1)]

    before = study()
    play_until([asha], lambda view: len(view["plays"]) > 20)
    assert study() == before
    assert {decision.position.number for decision in analyst.asked} == {1}
    assert error_of(asha.send("review", {"hand": 1})) == (404, "no_hand")
    in_hand(3, [asha])
    assert asha.records()[1]["proof"]["seed"] not in json.dumps(before)


@pytest.mark.parametrize("watchers", [False, True])
def test_a_stranger_can_study_nothing_at_a_table(server, watchers):
    (asha,) = in_hand(2, server.table(watchers=watchers))
    stranger = server.guest()
    stranger.table_id = asha.table_id
    answers = [stranger.http.get(stranger.at("hands"))]
    answers += [stranger.send(route, {"number": 1, "seat": 0}) for route in ("share", "review")]
    assert {error_of(answer) for answer in answers} == {(403, "not_seated")}
    assert not CARD.search(stranger.http.get(f"/t/{asha.table_id}/review").text)


def test_a_shared_link_opens_one_hand_and_names_neither_table_nor_person(any_server):
    (asha,) = in_hand(3, any_server.table())
    link = asha.command("share", {"number": 2})
    assert asha.command("share", {"number": 2}) == link
    stranger = any_server.guest()
    del stranger.http.headers["authorization"]
    answer, page = stranger.http.get(f"/api/replays/{link['id']}"), stranger.http.get(link["url"])
    (hand,) = answer.json()["hands"]
    assert (hand["record"], hand["seat"]) == (asha.records()[1], None)
    sent = f"{link} {answer.headers} {answer.text} {page.headers} {page.text}".upper()
    assert page.is_success
    assert asha.table_id not in sent
    assert asha.id.upper() not in sent


def test_only_its_maker_can_remove_a_link(any_server):
    asha, ravi = any_server.guest(), any_server.guest()
    path = upload(asha, record(1), record(2))
    (listed,) = asha.ok("GET", "/api/me/replays")["replays"]
    assert (listed["hands"], listed["uploaded"]) == (2, True)
    assert ravi.ok("GET", "/api/me/replays") == {"replays": []}
    assert error_of(ravi.http.delete(path)) == (404, "no_replay")
    assert len(ravi.ok("GET", path)["hands"]) == 2
    assert asha.http.delete(path).status_code == 204
    assert error_of(ravi.http.get(path)) == (404, "no_replay")
    assert error_of(ravi.http.get("/api/replays/%00")) == (404, "no_replay")


def test_forgetting_a_person_removes_their_uploads_alone(server):
    asha, ravi = server.guest(), server.guest()
    hers, his = upload(asha, record()), upload(ravi, record())
    asha.ok("POST", "/api/me/delete")
    assert [ravi.http.get(path).status_code for path in (hers, his)] == [404, 200]


def test_a_downloaded_game_can_be_uploaded_again(server):
    (asha,) = in_hand(3, server.table())
    download = asha.http.get(asha.at("record")).content
    link = asha.http.post("/api/replays", content=download).json()
    hands = asha.ok("GET", f"/api/replays/{link['id']}")["hands"]
    assert [hand["record"] for hand in hands] == asha.records()


def test_every_named_rule_set_replays_to_its_score(server):
    asha = server.guest()
    records = [record(3, rules, Direction.RIGHT) for rules in PRESETS.values()]
    for given, hand in zip(records, asha.ok("GET", upload(asha, *records))["hands"], strict=True):
        assert tuple(hand["points"]) == Record.parse(given).score.points


def test_a_record_is_the_same_however_it_was_saved_and_keeps_no_notes(server):
    asha, hand = server.guest(), record(plays=6)
    typed = hand | {"plays": ", ".join(hand["plays"]).lower(), "note": "<b>ours</b>"}
    saved = f"```json\n{json.dumps(typed, indent=2)}\n```".replace("\n", "\r\n").encode("utf-16")
    path = f"/api/replays/{asha.http.post('/api/replays', content=saved).json()['id']}"
    assert path == upload(asha, hand)
    (replayed,) = asha.ok("GET", path)["hands"]
    assert (replayed["record"], replayed["totals"]) == (hand, None)


def test_a_typed_hand_keeps_its_names_and_its_seat_is_the_uploaders_alone(server, analyst):
    asha, ravi = server.guest(), server.guest()
    names = ["<b>Asha</b>", "रवि\u2028\u202e\x00", None, "क्षि" * 99]
    named = {"record": record(plays=6) | {"names": names, "seat": 1}, "language": "hi"}
    text = asha.ok("POST", "/api/records/text", named)["text"]
    assert "रवि (मैं): " in text
    path = f"/api/replays/{asha.http.post('/api/replays', content=text).json()['id']}"
    (hers,), (his,) = (person.ok("GET", path)["hands"] for person in (asha, ravi))
    assert [seat["name"] for seat in his["seats"]] == ["<b>Asha</b>", "रवि", None, "क्षि" * 24]
    assert (hers["seat"], his["seat"]) == (1, None)
    assert asha.ok("POST", f"{path}/review", {})["seat"] == 1
    assert error_of(ravi.http.post(f"{path}/review", json={})) == (400, "bad_request")


def test_a_bad_upload_is_named_by_line_and_cause_and_nothing_is_kept(server):
    asha, good = server.guest(), record()
    twice = good | {"plays": ["2C", "2C"]}
    response = asha.http.post("/api/replays", content=as_file(good, twice) + b"\nnot a record\n")
    answer = response.json()
    assert error_of(response) == (400, "card_not_held")
    assert re.fullmatch(r"Line 2, trick 1: Player \d does not hold 2C\.", answer["message"])
    faults = [(fault["line"], fault.get("at"), fault["error"]) for fault in answer["faults"]]
    assert faults == [(2, 1, "card_not_held"), (4, None, "bad_record")]
    assert asha.ok("GET", "/api/me/replays") == {"replays": []}


def test_an_upload_past_a_limit_is_refused(server):
    asha, hand = server.guest(), record(plays=0)
    upload(asha, *[hand] * MOST_HANDS)
    refusals = {
        as_file(*[hand] * (MOST_HANDS + 1)): (400, "too_many_hands"),
        b" " * (LARGEST_UPLOAD + 1): (413, "too_large"),
        b"[" * 100_000: (400, "bad_record"),
        b"x\n" * 100_000: (400, "bad_record"),
        b"\xff\xfe\x00\xd8\x00": (400, "bad_record"),
        b'"\\ud800"': (400, "bad_record"),
        b"": (400, "bad_record"),
    }
    for data, refusal in refusals.items():
        assert error_of(asha.http.post("/api/replays", content=data)) == refusal
