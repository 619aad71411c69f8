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


def test_only_an_account_is_made_a_moderator(server):
    meera = member(server, "Meera")
    with pytest.raises(Failure, match="A guest cannot be a moderator"):
        admin(server, "add-moderator", server.guest().id)
    admin(server, "add-moderator", "meera")
    assert admin(server, "moderators") == f"Meera ({meera.id})\n"
    assert meera.http.get("/api/moderation").is_success
    admin(server, "remove-moderator", "meera")
    assert error_of(meera.http.get("/api/moderation")) == (403, "not_moderator")


def test_every_command_is_logged(server):
    rude = server.guest("Rude")
    for typed in ("soon", "0m", "366d", "7"):
        with pytest.raises(Failure, match="from 1m to 365d"):
            admin(server, "mute", rude.id, "--for", typed)
    commands = [
        ("mute", rude.id, "--for", "2 Hours"),
        ("unmute", rude.id),
        ("ban", rude.id, "--for", "7d"),
        ("unban", rude.id),
        ("rename", rude.id, "Polite"),
        ("free-name", rude.id),
        ("announce", "Back soon", "--hindi", "रुकिए"),
        ("end-announcement",),
        ("delete", rude.id, "--yes"),
    ]
    for command in commands:
        admin(server, *command)
    lines = admin(server, "log").splitlines()
    done = [line.split("by command: ")[1].split()[0].replace("_", "-") for line in lines]
    assert done == [command[0] for command in commands]
    assert lines[6].endswith("[en] Back soon [hi] रुकिए")
    assert not any("Rude" in line or "Polite" in line for line in lines)
