import subprocess
import sys

import pytest
from typer.testing import CliRunner

from begum.cli.app import app
from begum.cli.failure import Failure
from tests.harness.members import PASSWORD, another_device, member
from tests.harness.players import error_of


def admin(server, *arguments, typed=None):
    command = ["admin", *arguments, "--db", server.location]
    return CliRunner().invoke(app, command, input=typed, catch_exceptions=False).stdout


def test_reports_quote_what_was_said_until_they_are_dismissed(any_server):
    asha, rude = any_server.table(2)
    rude.command("remarks", {"text": "you \x1b[31mfool"})
    for note in ("first try", "all game long"):
        asha.command("report", {"person": rude.id, "reason": "abuse", "note": note})
    rude.ok("PATCH", "/api/me", {"name": "Innocent"})
    heading, _, *rest = admin(any_server, "reports").splitlines()
    assert heading == f"Guest 1 ({rude.id}): abuse"
    assert rest == ["  note: all game long", "  said: you [31mfool", "1 open report."]
    assert admin(any_server, "dismiss", rude.id) == "Closed 1 report.\n"
    assert admin(any_server, "reports") == "0 open reports.\n"


def test_a_ban_from_another_process_closes_sockets_and_gives_the_seat_to_a_bot(server):
    asha, rude = server.guest(), member(server, "Rude")
    rude.join(asha.make_table())
    asha.command("start")
    socket = rude.connect()
    socket.next("view")
    command = [sys.executable, "-m", "begum", "admin", "ban", "RUDE", "--db", server.location]
    subprocess.run(command, check=True, capture_output=True)
    assert socket.next("refused")["error"] == "banned"
    asha.until(lambda view: view["seats"][1]["away"])
    assert error_of(rude.http.post("/api/queue")) == (403, "banned")
    credentials = {"name": "Rude", "password": PASSWORD}
    assert error_of(asha.http.post("/api/account/sign-in", json=credentials)) == (403, "banned")
    admin(server, "unban", "Rude")
    assert not rude.command("resume")["seats"][1]["away"]


def test_a_new_name_shows_at_the_table_and_is_the_one_to_sign_in_with(any_server):
    rude = member(any_server, "Rude")
    member(any_server, "Asha")
    rude.make_table()
    with pytest.raises(Failure, match="Another account has this name"):
        admin(any_server, "rename", "Rude", "asha")
    admin(any_server, "rename", "Rude", "Polite")
    any_server.advance(0)
    assert rude.view()["seats"][0]["name"] == "Polite"
    assert another_device(any_server, "Polite").id == rude.id


def test_deleting_asks_first(server):
    guest = server.guest("Spam")
    admin(server, "delete", guest.id, typed="n\n")
    server.advance(0)
    assert guest.http.get("/api/me").is_success
    admin(server, "delete", guest.id, typed="y\n")
    server.advance(0)
    assert error_of(guest.http.get("/api/me")) == (401, "no_session")
    with pytest.raises(Failure, match="No player has"):
        admin(server, "ban", guest.id)


def test_a_mistyped_database_is_named_and_not_made(tmp_path):
    with pytest.raises(Failure, match="There is no database at"):
        CliRunner().invoke(
            app, ["admin", "reports", "--db", str(tmp_path / "typo.db")], catch_exceptions=False
        )
    assert list(tmp_path.iterdir()) == []
