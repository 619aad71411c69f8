"""What a tournament refuses, its limits, its link, and its file for spreadsheets."""

import csv
import io

import httpx

from begum.infra.limits import Limits
from begum.web.qr_codes import qr_code
from begum.web.site import Site
from tests.harness.players import error_of, play_until
from tests.harness.servers import ThreadServer
from tests.harness.tournaments import Club


def test_what_cannot_be_run_is_refused_with_its_cause(server):
    organiser, now = server.guest(), server.clock.now
    for wrong, code in [
        ({"name": " \u200b"}, "bad_name"),
        ({"name": "क" * 61}, "bad_name"),
        ({"rounds": 0}, "bad_request"),
        ({"hands": 13}, "bad_request"),
        ({"rules": {"hands": 13}}, "bad_rules"),
        ({"rules": {"players": 3, "teams": True}}, "bad_rules"),
        ({"timer": None}, "bad_request"),
        ({"listed": True}, "bad_request"),
        ({"starts_at": "2027-01-15T19:30"}, "bad_request"),
        ({"starts_at": now + 3600}, "bad_time"),  # in seconds
        ({"starts_at": (now + 31 * 24 * 3600) * 1000}, "bad_time"),
    ]:
        response = organiser.http.post("/api/tournaments", json={"name": "Night"} | wrong)
        assert error_of(response) == (400, code), wrong
    assert organiser.ok("GET", "/api/me/tournaments") == {"tournaments": []}


def test_the_limits_on_players_and_on_unfinished_tournaments(tmp_path):
    limits = Limits(tournament_players=2, unfinished_tournaments_per_person=1)
    with ThreadServer(tmp_path / "begum.db", limits=limits, rate_limits=True) as server:
        club = Club(server, 2)
        assert error_of(club.send("join", by=server.guest())) == (409, "tournament_full")
        club.do("leave", by=club.players[0])
        club.enter()
        another = club.organiser.http.post("/api/tournaments", json={"name": "Another"})
        assert error_of(another) == (429, "too_many_tournaments")
        club.do("call-off")
        Club(server, organiser=club.organiser)


def test_the_link_and_its_qr_code_use_the_public_url(tmp_path):
    with ThreadServer(tmp_path / "begum.db", site=Site("https://hearts.example")) as server:
        club = Club(server, 1)
        url = f"https://hearts.example/tournaments/{club.id}"
        as_typed = f"{server.url}/api/tournaments/{club.id[:5].lower()}-{club.id[5:]}"
        brief = httpx.get(as_typed, params={"brief": 1}).json()
        assert (brief["url"], brief["players"], brief["standings"]) == (url, 1, [])
        assert httpx.get(f"{as_typed}/qr.svg").content == qr_code(url).body


def test_in_the_csv_file_names_stay_text_and_scores_stay_numbers(server):
    club = Club(server, name='../"क्लब"\r\n night', rules={"jack_of_diamonds": True})
    names = {"=1+1": "'=1+1", "-2": "'-2", "@SUM(A1)": "'@SUM(A1)", "a;=1": "a;'=1"}
    names |= {"आशा": "आशा", 'A, "B"': 'A, "B"', "Ann-Marie": "Ann-Marie"}
    written = {club.enter(name).id: cell for name, cell in names.items()}
    play_until(club.start()[1])
    club.hurry()

    response = httpx.get(server.url + club.at("standings.csv"))
    assert response.content.startswith(b"\xef\xbb\xbfplace,name,score,round 1,id\r\n")
    rows = csv.DictReader(io.StringIO(response.content.decode("utf-8-sig")))
    standings = club.view()["standings"]
    assert standings[0]["score"] < 0
    assert [(int(row["place"]), row["name"], float(row["score"])) for row in rows] == [
        (row["place"], written[row["id"]], row["score"]) for row in standings
    ]
    assert response.headers["content-type"] == "text/csv; charset=utf-8"
    assert response.headers["content-disposition"] == (
        f'attachment; filename="standings-{club.id}.csv";'
        " filename*=UTF-8''%E0%A4%95%E0%A5%8D%E0%A4%B2%E0%A4%AC-night.csv"
    )
    assert "नाम" in httpx.get(server.url + club.at("standings.csv?lang=hi")).text
