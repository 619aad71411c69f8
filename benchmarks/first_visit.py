"""What a first visit costs, from the front page to the first card that can be chosen.

    python benchmarks/first_visit.py [--runs 5] [--against OTHER/bin/begum]

A relay between Chromium and `begum serve` counts every request that reaches the server and every
byte sent back, headers and WebSocket included. With `--against`, another installation is visited
in turn with this one. So is this one with no connection, by a browser that has played before. The
exit status is 1 if a visit is over a budget or asks another origin.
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
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise, product
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

MOST_REQUESTS = 20
# As shares of what the installation given by --against needs.
MOST_BYTES = 0.8
MOST_TIME = 0.75
MOST_OFFLINE_TIME = 0.5  # as a share of a first visit's
# Lighthouse's "slow 4G": 150 ms a round trip, 1.6 Mbit/s down and 750 kbit/s up.
SLOW_4G = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
CPU_SLOWDOWN = 4
FRAME_MS = 1000 / 60
TRICKS = 5
PATIENCE_MS = 120_000
# Browsers take Brotli from localhost as they do over HTTPS, and only gzip from any other http host.
HOSTS = {"brotli": "127.0.0.1", "gzip": "begum.test"}
REQUEST_LINE = re.compile(rb"^[A-Z]+ (/\S*) HTTP/1\.1\r$", re.M)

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
    requests: list[str]  # the paths asked for before the first card
    first_card_bytes: int
    all_bytes: int
    seconds: float
    other_origins: set[str]


class Relay(socketserver.ThreadingTCPServer):
    """Passes connections on to the server, and notes when each request and byte went by."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server_port: int) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.server_port = server_port
        self.asked: list[tuple[float, str]] = []
        self.sent: list[tuple[float, int]] = []
        self.is_cut = False

    def finish_request(self, request: object, client_address: object) -> None:
        assert isinstance(request, socket.socket)
        with socket.create_connection(("127.0.0.1", self.server_port)) as server:
            upstream = (request, server, self._note_requests)
            threading.Thread(target=_forward, args=upstream, daemon=True).start()
            _forward(server, request, lambda data: self.sent.append((time.time(), len(data))))

    def _note_requests(self, data: bytes) -> None:
        if self.is_cut:
            raise ConnectionResetError
        self.asked += [(time.time(), path.decode()) for path in REQUEST_LINE.findall(data)]

    def requests_between(self, start: float, end: float) -> list[str]:
        return [path for at, path in self.asked if start <= at <= end]

    def bytes_between(self, start: float, end: float) -> int:
        return sum(size for at, size in self.sent if start <= at <= end)


def _forward(source: socket.socket, sink: socket.socket, note: Callable[[bytes], None]) -> None:
    with contextlib.suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65536):
            note(data)
            sink.sendall(data)
    with contextlib.suppress(OSError):
        sink.shutdown(socket.SHUT_WR)


@contextlib.contextmanager
def relayed(server_port: int) -> Iterator[Relay]:
    with Relay(server_port) as relay:
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield relay
        finally:
            relay.shutdown()


@contextlib.contextmanager
def served(*begum: str) -> Iterator[Relay]:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--port", "0", "--db", f"{folder}/begum.db", "--no-rate-limits"]
        command = [*begum, "serve", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                [port] = re.findall(r"http://[\d.]+:(\d+)", server.stdout.readline())
                with relayed(int(port)) as relay:
                    yield relay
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
    page.on("websocket", lambda live: asked.add(urlsplit(live.url).netloc))
    start = time.time()
    page.goto(f"http://{origin}/", wait_until="commit")
    page.locator("#play:enabled").dispatch_event("click")
    page.locator("#hand .playable").first.wait_for()
    page.wait_for_load_state("networkidle")
    end = page.evaluate("firstCardAt") / 1000
    until_now = relay.bytes_between(start, time.time())
    requests = relay.requests_between(start, end)
    return Visit(
        requests, relay.bytes_between(start, end), until_now, end - start, asked - {origin}
    )


def open_offline(browser: Browser, relay: Relay, locale: str) -> float:
    """Seconds to a new game's first card, in a new tab and with the service worker stopped."""
    with new_phone(browser, locale, is_slow=False) as first_tab:
        origin = f"http://{HOSTS['brotli']}:{relay.server_address[1]}"
        visit(first_tab, relay, HOSTS["brotli"])
        first_tab.goto(origin)
        first_tab.locator("#works-offline").wait_for()
        page = first_tab.context.new_page()
        first_tab.close()
        page.add_init_script(NOTE_FIRST_CARD)
        relay.is_cut = True
        devtools = page.context.new_cdp_session(page)
        devtools.send("ServiceWorker.enable")
        devtools.send("ServiceWorker.stopAllWorkers")
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        start = time.time()
        page.goto(origin, wait_until="commit")
        page.locator("#play:enabled").dispatch_event("click")
        page.wait_for_function("() => window.firstCardAt")
        relay.is_cut = False
        return float(page.evaluate("firstCardAt") / 1000 - start)


def compare_offline(browser: Browser, relay: Relay, runs: int) -> bool:
    is_good = True
    for locale in ("en", "hi"):
        pairs = []
        for _ in range(runs):
            with new_phone(browser, locale, is_slow=True) as page:
                first = visit(page, relay, HOSTS["brotli"]).seconds
            pairs.append((open_offline(browser, relay, locale), first))
        offline, online = map(statistics.median, zip(*pairs, strict=True))
        ratios = [ours / first for ours, first in pairs]
        print(
            f"{locale}, offline {offline:.2f} s, first visit {online:.2f} s,"
            f" ratio {offline / online:.2f} ({min(ratios):.2f} to {max(ratios):.2f} in pairs)",
            flush=True,
        )
        is_good &= offline <= MOST_OFFLINE_TIME * online
    return is_good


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


class Figures(NamedTuple):
    """The most that any visit asked for, and the median times."""

    requests: int
    first_card_bytes: int
    all_bytes: int
    slow_seconds: float
    quick_seconds: float
    other_origins: set[str]

    @classmethod
    def of(cls, slow: list[Visit], quick: list[Visit]) -> "Figures":
        return cls(
            max(len(each.requests) for each in slow + quick),
            max(each.first_card_bytes for each in slow + quick),
            max(each.all_bytes for each in slow),
            statistics.median(each.seconds for each in slow),
            statistics.median(each.seconds for each in quick),
            set().union(*(each.other_origins for each in slow + quick)),
        )

    def __str__(self) -> str:
        return (
            f"{self.requests:3} requests, {self.first_card_bytes / 1000:5.1f} KB"
            f" ({self.all_bytes / 1000:5.1f} in all), slow phone {self.slow_seconds:.2f} s,"
            f" unthrottled {self.quick_seconds:.2f} s,"
            f" other origins: {', '.join(self.other_origins) or 'none'}"
        )


def measure(
    browser: Browser, relays: list[Relay], locale: str, host: str, runs: int
) -> list[Figures]:
    """Visits the servers in turn, so that a busy moment of this machine falls on each alike."""

    def visit_as(relay: Relay, is_slow: bool) -> Visit:
        with new_phone(browser, locale, is_slow) as page:
            return visit(page, relay, host)

    for relay in relays:
        visit_as(relay, False)  # A server compresses each file when it is first asked for.
    visits: defaultdict[tuple[Relay, bool], list[Visit]] = defaultdict(list)
    for _, is_slow, relay in product(range(runs), (True, False), relays):
        visits[relay, is_slow].append(visit_as(relay, is_slow))
    return [Figures.of(visits[relay, True], visits[relay, False]) for relay in relays]


def report(browser: Browser, relays: list[Relay], runs: int) -> bool:
    is_good = True
    for locale, (encoding, host) in product(("en", "hi"), HOSTS.items()):
        ours, *others = measure(browser, relays, locale, host, runs)
        print(f"{locale}, {encoding}\n  this   {ours}", flush=True)
        is_good &= ours.requests <= MOST_REQUESTS and not ours.other_origins
        for other in others:
            size = ours.first_card_bytes / other.first_card_bytes
            wait = ours.slow_seconds / other.slow_seconds
            print(f"  other  {other}\n  ratio  bytes {size:.2f}, slow phone {wait:.2f}", flush=True)
            is_good &= size <= MOST_BYTES and wait <= MOST_TIME
    is_good &= compare_offline(browser, relays[0], runs)
    with new_phone(browser, "en", is_slow=True) as page:
        visit(page, relays[0], HOSTS["brotli"])
        time_tricks(page)
    return is_good


def main() -> int:
    parser = argparse.ArgumentParser(description="What a first visit to Begum costs.")
    parser.add_argument("--runs", type=int, default=5, help="visits for each figure")
    parser.add_argument("--against", metavar="BEGUM", help="another installation's command")
    given = parser.parse_args()
    flags = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
    on_path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with contextlib.ExitStack() as servers, sync_playwright() as playwright:
        relays = [servers.enter_context(served(sys.executable, "-m", "begum"))]
        if given.against:
            relays.append(servers.enter_context(served(given.against)))
        browser = playwright.chromium.launch(
            executable_path=os.environ.get("BEGUM_CHROMIUM") or on_path,
            args=[*flags, "--disable-gpu", f"--host-resolver-rules=MAP {HOSTS['gzip']} 127.0.0.1"],
        )
        return 0 if report(browser, relays, given.runs) else 1


if __name__ == "__main__":
    sys.exit(main())
