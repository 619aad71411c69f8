"""The device's engine on a slow phone: its size, the time of a `hard` move, and dropped frames.

    python -m benchmarks.device_speed [--games 5] [--rounds 3]

Times are the thread's processor time, from Chromium's own trace, so other work on this machine
does not count. Each game begins in a new browser context, so compiling the engine does count.
Chromium's CPU throttle slows a page's thread and no worker, which the first two rows show. So the
worker's times are multiplied by four, and the same games are also played on the throttled thread.
The exit status is 1 if by either method more than 1% of moves take over 50 ms.

Frames are counted by the clock, so they need a quiet machine. Each count has a baseline.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from urllib.parse import quote
from urllib.request import Request, urlopen

import numpy as np
from playwright.sync_api import Browser, Page, sync_playwright

from begum.bots.neural.layers import WEIGHTS
from begum.web import assets
from benchmarks.first_visit import (
    CPU_SLOWDOWN,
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


def frames_in_tricks(page: Page, origin: str, level: str) -> tuple[int, int]:
    wish = json.dumps({"rules": {}, "bots": level})
    page.goto(f"{origin}/d/0123456789abcdef#new={quote(wish)}")
    page.context.new_cdp_session(page).send(
        "Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN}
    )
    page.locator("#hand .playable").first.wait_for()
    page.wait_for_load_state("networkidle")
    choose(page, 3)
    page.locator("#pass").press("Enter")
    page.locator("#hand .playable").first.wait_for()
    page.evaluate(NOTE_FRAMES)
    for _ in range(TRICKS):
        choose(page, 1)
        page.locator("#hand .playable").first.wait_for()
    return dropped_frames(page)


def frames_at_rest(page: Page) -> tuple[int, int]:
    dropped_frames(page)
    page.wait_for_timeout(REST_MS)
    return dropped_frames(page)


def report_frames(browser: Browser, origin: str, rounds: int) -> None:
    """Takes the counts in turn, so that a busy moment of this machine falls on each alike."""
    counts, passes = defaultdict(list), 0
    for level in ("easy", "hard") * rounds:
        with new_phone(browser, "en", is_slow=False) as page:
            counts[f"{TRICKS} tricks against {level}"].append(frames_in_tricks(page, origin, level))
            page.wait_for_timeout(1000)  # for the last card to come to rest
            counts["at rest"].append(frames_at_rest(page))
            page.evaluate(KEEP_THINKING, assets.url("engine.js"))
            counts["at rest, while hard thinks"].append(frames_at_rest(page))
            passes += page.evaluate("passes")
    for name, each in sorted(counts.items()):
        print("{:26} {} frames dropped of {}".format(name, *np.sum(each, axis=0)))
    print(f"Meanwhile hard made {passes} passes.")


def main() -> int:
    parser = argparse.ArgumentParser(description="How long `hard` takes on a slow phone.")
    parser.add_argument("--games", type=int, default=5, help="whole games for each row, or 0")
    parser.add_argument("--rounds", type=int, default=3, help="of counting frames, or 0")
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
