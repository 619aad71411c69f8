"""Which server the shipped proxy file sends a request to. These servers answer with their port."""

import socket
import threading
from collections import Counter
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from select import select

import httpx
import pytest

from begum.table.codes import new_table_id, read_table_id
from tests.harness.proxy import Nginx
from tests.harness.services import free_port

IDS = [new_table_id(Random(seed)) for seed in range(60)]


class TellsItsPort(BaseHTTPRequestHandler):
    def answer(self):
        sent = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.send_response(200)
        self.send_header("port", str(self.server.server_port))
        self.end_headers()
        self.wfile.write(sent)

    do_GET = do_POST = answer

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def ports():
    with ExitStack() as stack:
        servers = [ThreadingHTTPServer(("127.0.0.1", 0), TellsItsPort) for _ in range(3)]
        for server in servers:
            threading.Thread(target=stack.enter_context(server).serve_forever, args=[0.05]).start()
            stack.callback(server.shutdown)
        yield [server.server_port for server in servers]


@contextmanager
def browser_before(ports):
    with (
        Nginx(ports) as nginx,
        httpx.Client(base_url=nginx.url, verify=nginx.tls, trust_env=False, timeout=20) as browser,
    ):
        yield browser


def port_for(browser, path):
    return int(browser.get(path).headers["port"])


def test_a_table_has_one_server_however_its_id_is_typed_and_other_requests_take_turns(ports):
    with browser_before(ports) as browser:
        for table_id in [*IDS[:12], "0A1B0C1D23", "2345678A9B"]:
            typed = [
                table_id.lower(),
                f" {table_id[:2]}-{table_id[2:5].lower()} – {table_id[5:]}",
                table_id.translate(str.maketrans("01", "Ol")),
                table_id.translate(str.maketrans("0123456789", "०१२३४५६७८९")),
            ]
            assert {read_table_id(each) for each in typed} == {table_id}
            paths = [f"/t/{each}" for each in typed] + [f"/t/{table_id}/review?lang=hi"]
            paths += [f"/api/tables/{typed[0]}{rest}" for rest in ("", "/live?brief=1", "/moves")]
            assert len({port_for(browser, path) for path in paths}) == 1, table_id
        assert {port_for(browser, f"/t/{table_id}") for table_id in IDS} == set(ports)
        for path in ("/", "/api/tables", f"/api/tables/{IDS[0]}/live?brief=1&any_server=1"):
            assert Counter(port_for(browser, path) for _ in range(6)) == dict.fromkeys(ports, 2)


def test_a_dead_server_moves_only_its_own_tables(ports):
    with browser_before(ports[:2]) as two, browser_before([*ports[:2], free_port()]) as three:
        for table_id in IDS[:30]:
            assert port_for(three, f"/t/{table_id}") == port_for(two, f"/t/{table_id}")


def test_a_move_is_not_sent_to_a_frozen_server(ports):
    """Like this socket, a frozen server accepts connections and says nothing."""
    with (
        socket.create_server(("127.0.0.1", 0)) as frozen,
        browser_before([frozen.getsockname()[1], ports[0]]) as browser,
    ):
        for table_id in IDS:
            assert browser.post(f"/api/tables/{table_id}/moves", content="2C").text == "2C"
            if select([frozen], [], [], 0)[0]:
                break
        frozen.settimeout(0)
        with frozen.accept()[0] as asked:
            assert asked.recv(100).startswith(b"GET /healthz ")
