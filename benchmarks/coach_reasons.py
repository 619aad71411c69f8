"""How much does the coach explain, do its shares hold, and what does a review cost?

    python -m benchmarks.coach_reasons results.jsonl --hands 200 --baseline OLD/.venv/bin/python

`medium` takes one seat against three `hard` bots. Every decision is reviewed, every third hinted.
Results are kept line by line, so the same command resumes. Costs are CPU time, hand by hand.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import json
import subprocess
import time
from collections import Counter
from math import sqrt
from pathlib import Path
from statistics import fmean
from typing import Any

from rich.progress import track

from begum.bots.arena.standings import ci95
from begum.bots.search.events import follow
from begum.coach import decisions, hint, review_hand
from begum.coach.summary import FLAGGED
from begum.coach.topics import happened
from begum.coach.wording import FACTS, in_english
from begum.rules import PRESETS, Position, Record, parse_cards
from benchmarks.coach_grades import play

FRESH_WORLDS = 256
EVERY_NTH_HINTED = 3
EVERY_NTH_HAND_TIMED = 5  # which is in step with neither the pass nor the seat
# Run by the baseline's Python. Its first review loads the kernel, and is not counted.
TIMER = """
import json, sys, time
from begum.coach import review_hand
from begum.rules import Record
for line in sys.stdin:
    record, seat = json.loads(line)
    start = time.process_time()
    review_hand(Record.parse(record), seat)
    print(time.process_time() - start, flush=True)
"""

Row = dict[str, Any]


def fresh_shares(position: Position, advice: Any) -> list[list[float]]:
    """Each share that was told, how many worlds it is of, and the share in fresh worlds."""
    if not advice["contrast"]:
        return []
    pair = advice.get("best") or advice["cards"], advice.get("chosen") or advice["other"]
    events = follow(position, 1 << 40, [parse_cards(cards) for cards in pair], FRESH_WORLDS)
    return [
        [contrast[key], contrast["worlds"], float(flags.mean())]
        for contrast in advice["contrast"]
        for key, flags in zip(("best", "other"), happened(contrast, position, events), strict=True)
    ]


def measure(record: Record, seat: int, index: int) -> Row:
    start = time.process_time()
    verdicts = review_hand(record, seat)["decisions"]
    row: Row = {"seconds": time.process_time() - start, "verdicts": verdicts, "shares": []}
    positions = [decision.position for decision in decisions(record, seat)]
    start = time.process_time()
    hinted = range(index % EVERY_NTH_HINTED, len(positions), EVERY_NTH_HINTED)
    row["hints"] = [{**hint(positions[at]), "decision": at} for at in hinted]
    row["hint_seconds"] = time.process_time() - start
    for position, verdict in zip(positions, verdicts, strict=True):
        if verdict["grade"] in FLAGGED:
            row["shares"] += fresh_shares(position, verdict)
    for advice in row["hints"][:1] if index % 2 else row["hints"][1:2]:
        row["shares"] += fresh_shares(positions[advice["decision"]], advice)
    return row | {"positions": [position.to_json() for position in positions]}


def time_baseline(baseline: "subprocess.Popen[str]", record: Record, seat: int) -> float:
    assert baseline.stdin and baseline.stdout
    print(json.dumps([record.to_json(), seat]), file=baseline.stdin, flush=True)
    return float(baseline.stdout.readline())


def sort_of(advice: Any) -> str:
    code = advice["reason"] and advice["reason"]["code"]
    if code == "level" or not advice["contrast"]:
        return "level" if code == "level" else "no contrast"
    return "fact and contrast" if code in FACTS else "contrast alone"


def errors(told: float, worlds: int, fresh: float) -> float:
    """How many standard errors apart two shares are."""
    both = (told * worlds + fresh * FRESH_WORLDS) / (worlds + FRESH_WORLDS)
    return abs(told - fresh) / sqrt(both * (1 - both) * (1 / worlds + 1 / FRESH_WORLDS))


def report(rows: list[Row]) -> None:
    verdicts = [verdict for row in rows for verdict in row["verdicts"]]
    hints = [advice for row in rows for advice in row["hints"]]
    mistakes = [verdict for verdict in verdicts if verdict["grade"] in FLAGGED]
    passes = [advice for advice in hints if advice["kind"] == "pass"]
    for name, group in (("mistakes", mistakes), ("hints", hints), ("of them passes", passes)):
        sorts = Counter(map(sort_of, group)).most_common()
        print(f"{len(group)} {name}:", ", ".join(f"{s} {n / len(group):.1%}" for s, n in sorts))
        leading = Counter(each["contrast"][0]["what"] for each in group if each["contrast"])
        print("  led by", ", ".join(f"{what} {n}" for what, n in leading.most_common()))
    same = sum(
        row["verdicts"][advice["decision"]]["best"] == advice["cards"]
        for row in rows
        for advice in row["hints"]
    )
    print(f"The hint and the review name the same best in {same} of {len(hints)} decisions.")

    shares = [share for row in rows for share in row["shares"]]
    apart = [errors(*share) for share in shares if not share[0] == share[2] in (0, 1)]
    print(
        f"Of {len(apart)} shares that are not 0 or 1 both times, fresh worlds put "
        f"{fmean(each <= 2 for each in apart):.1%} within two standard errors and "
        f"{fmean(each <= 3 for each in apart):.1%} within three."
    )
    told, fresh = (
        fmean(abs(a[at] - b[at]) for a, b in zip(shares[::2], shares[1::2], strict=True))
        for at in (0, 2)
    )
    print(f"The mean difference told is {told:.3f}, and in fresh worlds {fresh:.3f}.")

    lost = [sum(verdict["points_lost"] for verdict in row["verdicts"]) for row in rows]
    flagged = len(mistakes) / len(verdicts)
    print(f"Points lost a hand: {fmean(lost):.2f} ± {ci95(lost) or 0:.2f}; {flagged:.1%} flagged.")
    each_hint = sum(row["hint_seconds"] for row in rows) / len(hints)
    print(f"A hand's review: {fmean(r['seconds'] for r in rows):.2f} s. A hint: {each_hint:.2f} s.")
    if timed := [row for row in rows if "baseline" in row]:
        ratio = sum(row["seconds"] for row in timed) / sum(row["baseline"] for row in timed)
        print(f"A review costs {ratio:.2f} of the baseline's ({len(timed)} hands).")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("results", type=Path)
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", choices=PRESETS, default="standard")
    parser.add_argument("--baseline", help="the Python of another installed version")
    parser.add_argument("--read", action="store_true", help="print each mistake's explanation")
    options = parser.parse_args()

    options.results.touch()
    saved = [json.loads(line) for line in options.results.read_text().splitlines()]
    run = [options.seed, options.rules]
    rows = [row for row in saved if row["run"] == run][: options.hands]
    rules, baseline = PRESETS[options.rules], None
    warm_up = play("medium", 0, 0, rules)
    review_hand(*warm_up)
    if options.baseline:
        pipe = subprocess.PIPE
        command = [options.baseline, "-I", "-c", TIMER]
        baseline = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
        time_baseline(baseline, *warm_up)
    for index in track(range(len(rows), options.hands)):
        record, seat = play("medium", index, options.seed, rules)
        rows.append(measure(record, seat, index) | {"run": run})
        if baseline and index % EVERY_NTH_HAND_TIMED == 0:
            rows[-1]["baseline"] = time_baseline(baseline, record, seat)
        with options.results.open("a") as file:
            print(json.dumps(rows[-1]), file=file)
    if baseline:
        baseline.communicate()
    for row in rows if options.read else ():
        for verdict in row["verdicts"]:
            if verdict["grade"] in FLAGGED:
                print(in_english(verdict))
    report(rows)


if __name__ == "__main__":
    main()
