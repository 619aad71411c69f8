"""`begum serve` as a host runs it: signals, metrics and logs."""

import asyncio
import json
import re
import signal
import socket
import subprocess
import sys
import threading

import httpx
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.harness.players import PATIENCE, error_of, play_until
from tests.harness.servers import ProcessServer
from tests.harness.services import free_port

ONE_HAND = {"hands": 1, "tie": "share"}  # a process deals at random, and a tie would add a hand


def stop(server):
    server.process.terminate()
    return server.process.communicate(timeout=PATIENCE)[1]


def test_sigterm_asks_sockets_to_come_back_and_the_game_goes_on_after_a_quiet_exit(tmp_path):
    with ProcessServer(tmp_path / "begum.db", stderr=subprocess.PIPE) as server:
        listening = psutil.Process(server.process.pid).net_connections()
        assert [each.laddr.port for each in listening] == [server.port]  # no metrics unless asked
        players = server.table(people=4, rules=ONE_HAND)
        play_until(players, lambda view: len(view["plays"]) == 5)
        before = players[0].view()
        line = players[0].connect()
        line.next("view")

        assert stop(server) == ""
        assert server.process.returncode == 0
        with pytest.raises(ConnectionClosed) as closed:
            line.next("nothing")
        assert closed.value.rcvd.code == 1012

        server.start()
        assert players[0].view() == before
        assert play_until(players)["phase"] == "over"


def test_a_stopping_server_tells_the_load_balancer_while_it_still_takes_moves(tmp_path):
    options = ["--stop-notice", "600", "--log-format", "json"]
    with ProcessServer(tmp_path / "begum.db", *options, stderr=subprocess.PIPE) as server:
        player, *_ = server.table(people=4)
        assert player.ok("GET", "/readyz") == {"ok": True}
        server.process.terminate()
        assert any("Stopping" in line for line in server.process.stderr)
        assert error_of(player.http.get("/readyz")) == (503, "not_ready")
        assert player.move()["passed"]
        server.process.send_signal(signal.SIGINT)  # Ctrl+C cuts the notice short
        assert server.process.wait(PATIENCE) == 0


def test_a_request_that_is_under_way_at_sigterm_is_answered(server):
    player, *_ = server.table(people=4)
    line, body = player.connect(), json.dumps(player.move_for(player.view())).encode()
    head = (
        f"POST {player.at('moves')} HTTP/1.1\r\nHost: begum\r\nExpect: 100-continue\r\n"
        f"Authorization: Bearer {player.token}\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as request:
        request.sendall(head.encode())
        assert request.recv(1000).startswith(b"HTTP/1.1 100")
        server.begin_to_stop()
        with pytest.raises(ConnectionClosed):
            line.next("nothing")
        request.sendall(body)
        assert request.recv(1000).startswith(b"HTTP/1.1 200")
    server.restart()
    assert player.view()["passed"]


def test_a_socket_that_is_opening_at_sigterm_is_told_to_try_again(server, monkeypatch, caplog):
    player, *_ = server.table(people=4)
    open_table, is_refused = server.services.tables.open, threading.Event()

    async def stop_midway(table_id):
        server.begin_to_stop()
        await asyncio.to_thread(is_refused.wait, PATIENCE)
        return await open_table(table_id)

    monkeypatch.setattr(server.services.tables, "open", stop_midway)
    with pytest.raises(InvalidStatus) as refused:
        player.connect()
    is_refused.set()
    server.stop()
    response = refused.value.response
    assert (response.status_code, json.loads(response.body)["error"]) == (503, "not_ready")
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []


def test_a_game_shows_in_the_metrics_and_the_log_with_no_token_or_card(tmp_path):
    port = free_port()
    options = ["--metrics", str(port), "--log-format", "json"]
    with ProcessServer(tmp_path / "begum.db", *options, stderr=subprocess.PIPE) as server:
        [player] = server.table(rules=ONE_HAND)
        assert player.send("moves", {"id": "x", "decision": "1-0", "play": "QS"}).status_code == 409
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as garbled:
            garbled.sendall(f"QS {player.token}\r\n\r\n".encode())
            garbled.recv(1000)
        play_until([player])
        player.connect().next("view")
        assert player.http.get("/metrics").status_code == 404
        listening = psutil.Process(server.process.pid).net_connections()
        assert {each.laddr.ip for each in listening} == {"127.0.0.1"}
        scraped = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
        logged = stop(server)

    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(scraped)
        for sample in family.samples
    }
    assert sum(value for key, value in samples.items() if key[0] == "begum_moves_total") == 4 + 52
    assert samples["begum_games_ended_total",] == samples["begum_tables",] == 1
    assert samples["begum_sockets",] >= 1
    assert samples["begum_responses_total", "409"] == 1
    assert samples["begum_store_seconds_count",] > samples["begum_moves_total", "person"] > 0

    lines = [json.loads(line) for line in logged.splitlines()]
    told = [line["message"] for line in lines if line["level"] == "info"]
    assert told == ["Ready", "A game began", "A game ended", "Stopping", "Stopped"]
    assert player.token not in logged + scraped
    assert not re.search(r"\b[2-9TJQKA][CDHS]\b", logged + scraped)


def test_a_metrics_port_that_is_taken_is_one_plain_line(tmp_path, server):
    options = ["--port", "0", "--db", tmp_path / "other.db", "--metrics", str(server.port)]
    command = [sys.executable, "-m", "begum", "serve", *options]
    result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert result.returncode == 1
    assert re.fullmatch(r"begum: Cannot serve metrics at \d+: .* in use\.\n", result.stderr)
