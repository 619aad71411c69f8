"""What a first visit costs, from the front page to the first card that can be chosen.

    python benchmarks/first_visit.py [--runs 5]

A relay between Chromium and `begum serve` counts every byte sent to the browser, headers and
WebSocket included. The exit status is 1 if a visit is over the budget or asks another origin.
"""

import argparse
import contextlib
import os
import re
import shutil
import socket
import socketserver
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

BUDGET = 150_000
# Lighthouse's "slow 4G": 150 ms a round trip, 1.6 Mbit/s down and 750 kbit/s up.
SLOW_4G = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
CPU_SLOWDOWN = 4
FRAME_MS = 1000 / 60
TRICKS = 5
PATIENCE_MS = 120_000
# Browsers take Brotli from localhost as they do over HTTPS, and only gzip from any other http host.
HOSTS = {"brotli": "127.0.0.1", "gzip": "begum.test"}

NOTE_FIRST_CARD = """
    new MutationObserver(() => {
        if (!document.querySelector("#hand .playable")) return;
        requestAnimationFrame(() => (window.firstCardAt ??= Date.now()));
    }).observe(document, { subtree: true, childList: true });
"""
NOTE_FRAMES = """() => {
    window.frames_ = [];
    const note = (time) => frames_.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
}"""


class Visit(NamedTuple):
    first_card_bytes: int
    all_bytes: int
    seconds: float
    other_origins: set[str]


class Relay(socketserver.ThreadingTCPServer):
    """Passes connections on to the server, and notes when each byte came back."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server_port: int) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.server_port = server_port
        self.sent: list[tuple[float, int]] = []

    def finish_request(self, request: object, client_address: object) -> None:
        assert isinstance(request, socket.socket)
        with socket.create_connection(("127.0.0.1", self.server_port)) as server:
            threading.Thread(target=_pour, args=(request, server, []), daemon=True).start()
            _pour(server, request, self.sent)

    def bytes_between(self, start: float, end: float) -> int:
        return sum(size for at, size in self.sent if start <= at <= end)


def _pour(source: socket.socket, sink: socket.socket, log: list[tuple[float, int]]) -> None:
    with contextlib.suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65536):
            log.append((time.time(), len(data)))
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


@contextlib.contextmanager
def served() -> Iterator[Relay]:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--port", "0", "--db", f"{folder}/begum.db", "--no-rate-limits"]
        command = [sys.executable, "-m", "begum", "serve", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                [port] = re.findall(r"http://[\d.]+:(\d+)", server.stdout.readline())
                with Relay(int(port)) as relay:
                    threading.Thread(target=relay.serve_forever, daemon=True).start()
                    yield relay
                    relay.shutdown()
            finally:
                server.terminate()


@contextlib.contextmanager
def new_phone(browser: Browser, locale: str, is_slow: bool) -> Iterator[Page]:
    with browser.new_context(locale=locale, viewport={"width": 360, "height": 640}) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.add_init_script(NOTE_FIRST_CARD)
        if is_slow:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_4G})
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        yield page


def visit(page: Page, relay: Relay, host: str) -> Visit:
    """Opens the front page and presses Play as soon as it can be pressed."""
    origin = f"{host}:{relay.server_address[1]}"
    asked: set[str] = set()
    page.context.on("request", lambda request: asked.add(urlsplit(request.url).netloc))
    page.on("websocket", lambda line: asked.add(urlsplit(line.url).netloc))
    start = time.time()
    page.goto(f"http://{origin}/", wait_until="commit")
    page.locator("#play:enabled").dispatch_event("click")
    page.locator("#hand .playable").first.wait_for()
    page.wait_for_load_state("networkidle")
    end = page.evaluate("firstCardAt") / 1000
    until_now = relay.bytes_between(start, time.time())
    return Visit(relay.bytes_between(start, end), until_now, end - start, asked - {origin})


def choose(page: Page, cards: int) -> None:
    for card in page.locator("#hand .playable").all()[:cards]:
        card.press("Enter")


def dropped_frames(page: Page) -> tuple[int, int]:
    """The frames that were dropped and that were due since the last call."""
    times: list[float] = page.evaluate("frames_.splice(0)")
    due = sum(max(round((after - before) / FRAME_MS), 1) for before, after in pairwise(times))
    return due - (len(times) - 1), due


def time_tricks(page: Page) -> None:
    """Plays at normal speed, then leaves the same table at rest for as long, as a baseline."""
    choose(page, 3)
    page.locator("#pass").press("Enter")
    page.locator("#hand .playable").first.wait_for()
    page.evaluate(NOTE_FRAMES)
    start = time.time()
    for _ in range(TRICKS):
        choose(page, 1)
        page.locator("#hand .playable").first.wait_for()
    print("Frames dropped in {} tricks: {} of {}".format(TRICKS, *dropped_frames(page)))
    page.wait_for_timeout((time.time() - start) * 1000)
    print("Frames dropped at rest: {} of {}".format(*dropped_frames(page)))


def measure(browser: Browser, relay: Relay, runs: int) -> bool:
    def visit_as(locale: str, host: str, is_slow: bool) -> Visit:
        with new_phone(browser, locale, is_slow) as page:
            return visit(page, relay, host)

    is_good = True
    print("language  packing  KB to first card  KB in all  slow phone  unthrottled  other origins")
    for locale in ("en", "hi"):
        for packing, host in HOSTS.items():
            visit_as(locale, host, False)  # The server packs each file when it is first asked for.
            pairs = [[visit_as(locale, host, slow) for slow in (True, False)] for _ in range(runs)]
            slow, quick = zip(*pairs, strict=True)
            first_card = max(each.first_card_bytes for each in slow + quick)
            others = set().union(*(each.other_origins for each in slow + quick))
            print(
                f"{locale:8}  {packing:7}  {first_card / 1000:16.1f}"
                f"  {max(each.all_bytes for each in slow) / 1000:9.1f}"
                f"  {statistics.median(each.seconds for each in slow):8.2f} s"
                f"  {statistics.median(each.seconds for each in quick):9.2f} s"
                f"  {', '.join(others) or 'none'}"
            )
            is_good &= first_card <= BUDGET and not others
    with new_phone(browser, "en", is_slow=True) as page:
        visit(page, relay, HOSTS["brotli"])
        time_tricks(page)
    return is_good


def main() -> int:
    parser = argparse.ArgumentParser(description="What a first visit to Begum costs.")
    parser.add_argument("--runs", type=int, default=5, help="visits for each figure")
    runs = parser.parse_args().runs
    flags = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
    on_path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with served() as relay, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=os.environ.get("BEGUM_CHROMIUM") or on_path,
            args=[*flags, "--disable-gpu", f"--host-resolver-rules=MAP {HOSTS['gzip']} 127.0.0.1"],
        )
        return 0 if measure(browser, relay, runs) else 1


if __name__ == "__main__":
    sys.exit(main())
