"""The device's engine on a slow phone: its size, the time of a `hard` move, and dropped frames.

    python -m benchmarks.device_speed [--games 5] [--rounds 1]

Times are the thread's processor time, from Chromium's own trace, so other work on this machine
does not count. Each game begins in a new browser context, so compiling the engine does count.
Chromium's CPU throttle slows a page's thread and no worker, which the first two rows show. So the
worker's times are multiplied by four, and the same games are also played on the throttled thread.
The exit status is 1 if by either method more than 1% of moves take over 50 ms.

Frames are judged in two ways, each beside a baseline: by the tasks of the page's thread that would
outlast a frame, and by the clock, which needs a quiet machine.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import quote
from urllib.request import Request, urlopen

import numpy as np
from playwright.sync_api import Browser, Page, sync_playwright

from begum.bots.neural.layers import WEIGHTS
from begum.web import assets
from benchmarks.first_visit import (
    CPU_SLOWDOWN,
    FRAME_MS,
    NOTE_FRAMES,
    TRICKS,
    choose,
    dropped_frames,
    new_phone,
    served,
)

ROOT = Path(__file__).parents[1]
MOST_MS = 50
REST_MS = 3000

PLAY_A_GAME = """async ({ script, bytes, seed, inWorker }) => {
    const { port1, port2 } = new MessageChannel();
    const given = [port2, Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)), seed];
    if (inWorker) {
        const source = new Blob([script, "onmessage = ({ data }) => serve(...data);"]);
        new Worker(URL.createObjectURL(source)).postMessage(given, [port2]);
    } else {
        new Function(script)();
        serve(...given);
    }
    const kinds = [];
    while (kinds.at(-1) !== "over") {
        port1.postMessage(null);
        kinds.push((await new Promise((resolve) => (port1.onmessage = resolve))).data);
    }
    return kinds;
}"""
# Each deal makes three bots pass, which is their longest move.
KEEP_THINKING = """(address) => {
    window.thinker = new Worker(address);
    window.passes = 0;
    const deal = { number: 0, name: "deal", values: ["0", { rules: {}, bots: "hard" }, {}] };
    thinker.onmessage = ({ data }) => {
        if (data.result) passes += 3;
        thinker.postMessage(deal);
    };
    thinker.postMessage(deal);
}"""


def time_moves(
    browser: Browser, script: str, games: int, in_worker: bool, rate: int
) -> list[float]:
    """The milliseconds of each pass and unforced play of `hard`."""
    times = []
    weights = (WEIGHTS / "policy.npz").read_bytes().decode("latin-1")
    for seed in range(games):
        with browser.new_context() as context:
            page = context.new_page()
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})
            browser.start_tracing(page=page, categories=["devtools.timeline"])
            given = {"script": script, "bytes": weights, "seed": seed, "inWorker": in_worker}
            kinds = page.evaluate(PLAY_A_GAME, given)
            events = json.loads(browser.stop_tracing())["traceEvents"]
        calls = [
            event
            for event in sorted(events, key=lambda event: event["ts"])
            if event["name"] == "FunctionCall"
            and event["args"]["data"].get("functionName") == "timedMove"
        ]
        times += [
            call["tdur"] / 1000
            for call, kind in zip(calls, kinds, strict=True)
            if kind in ("pass", "play")
        ]
    return times


def show(name: str, times: list[float]) -> bool:
    median, p99, most = np.percentile(times, [50, 99, 100])
    quick = sum(time <= MOST_MS for time in times) / len(times)
    print(
        f"{name:26} {len(times)} moves, median {median:4.1f} ms, 99% {p99:4.1f}, most {most:5.1f},"
        f" {quick:.2%} within {MOST_MS}",
        flush=True,
    )
    return quick >= 0.99


def report_moves(browser: Browser, games: int) -> bool:
    bundle = ["npx", "esbuild", "--bundle", "benchmarks/device_speed.js"]
    script = subprocess.check_output(bundle, cwd=ROOT, encoding="utf-8")
    in_worker = time_moves(browser, script, games, in_worker=True, rate=1)
    show("worker", in_worker)
    show("worker, page throttled", time_moves(browser, script, games, True, CPU_SLOWDOWN))
    is_good = show(f"worker × {CPU_SLOWDOWN}", [time * CPU_SLOWDOWN for time in in_worker])
    on_page = time_moves(browser, script, games, in_worker=False, rate=CPU_SLOWDOWN)
    return show("on the throttled thread", on_page) and is_good


def report_size(origin: str) -> None:
    for encoding in ("br", "gzip"):
        sizes = []
        for name in ("engine.js", "policy.npz"):
            request = Request(origin + assets.url(name), headers={"accept-encoding": encoding})
            with urlopen(request) as response:
                sizes.append(len(response.read()) / 1000)
        print(
            f"{encoding}: engine {sizes[0]:.0f} KB + weights {sizes[1]:.0f} = {sum(sizes):.0f} KB"
        )


def by_the_clock(page: Page, scene: Callable[[], None]) -> dict[str, float]:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    dropped_frames(page)
    scene()
    dropped, due = dropped_frames(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return {"frames dropped": dropped, "frames due": due}


def by_processor_time(page: Page, scene: Callable[[], None]) -> dict[str, float]:
    """The tasks of the page's own thread, as if each took four times as long."""
    browser = page.context.browser
    assert browser
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    scene()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    names = (event for event in events if event["name"] == "thread_name")
    threads = {(e["pid"], e["tid"]) for e in names if e["args"]["name"] == "CrRendererMain"}
    tasks = [
        event.get("tdur", 0) / 1000 * CPU_SLOWDOWN
        for event in events
        if event["name"] == "RunTask" and (event["pid"], event["tid"]) in threads
    ]
    long = sum(task > FRAME_MS for task in tasks)
    return {"tasks longer than a frame": long, "tasks": len(tasks), "ms busy": sum(tasks)}


def scenes(page: Page, origin: str, level: str) -> Iterator[tuple[str, Callable[[], None]]]:
    """Sets each scene up, and gives its name and the part to be measured."""

    def wait_for_turn() -> None:
        page.locator("#hand .playable").first.wait_for()

    def play_tricks() -> None:
        for _ in range(TRICKS):
            choose(page, 1)
            wait_for_turn()

    def rest() -> None:
        page.wait_for_timeout(REST_MS)

    wish = json.dumps({"rules": {}, "bots": level})
    page.goto(f"{origin}/d/0123456789abcdef#new={quote(wish)}")
    wait_for_turn()
    page.wait_for_load_state("networkidle")
    choose(page, 3)
    page.locator("#pass").press("Enter")
    wait_for_turn()
    page.evaluate(NOTE_FRAMES)
    yield f"{TRICKS} tricks against {level}", play_tricks
    page.wait_for_timeout(1000)  # for the last card to come to rest
    yield "at rest", rest
    page.evaluate(KEEP_THINKING, assets.url("engine.js"))
    page.wait_for_function("() => passes > 0")
    yield "at rest, while hard thinks", rest


def report_frames(browser: Browser, origin: str, rounds: int) -> None:
    """Takes the levels in turn, so that a busy moment of this machine falls on each alike."""
    for measure in (by_processor_time, by_the_clock):
        totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for level in ("easy", "hard", "hard", "easy") * rounds:
            with new_phone(browser, "en", is_slow=False) as page:
                for name, scene in scenes(page, origin, level):
                    totals[name].update(measure(page, scene))
        for name, total in sorted(totals.items()):
            counts = ", ".join(f"{count:.0f} {what}" for what, count in total.items())
            print(f"{name:26} {counts}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description="How long `hard` takes on a slow phone.")
    parser.add_argument("--games", type=int, default=5, help="whole games for each row, or 0")
    parser.add_argument("--rounds", type=int, default=1, help="of counting frames, or 0")
    given = parser.parse_args()
    flags = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
    on_path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with served(sys.executable, "-m", "begum") as relay, sync_playwright() as playwright:
        origin = f"http://127.0.0.1:{relay.server_address[1]}"
        browser = playwright.chromium.launch(
            executable_path=os.environ.get("BEGUM_CHROMIUM") or on_path,
            args=[*flags, "--disable-gpu"],
        )
        report_size(origin)
        is_quick = not given.games or report_moves(browser, given.games)
        if given.rounds:
            report_frames(browser, origin, given.rounds)
        return 0 if is_quick else 1


if __name__ == "__main__":
    sys.exit(main())
