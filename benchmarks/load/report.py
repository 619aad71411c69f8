"""Prints the figures as Markdown tables."""

import os

from benchmarks.load.crowd import Sample

COLUMNS = ("moves/s", "CPU a move, µs", "median, ms", "p99, ms", "bytes a move")


def heading(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def figures(sample: Sample) -> tuple[str, ...]:
    moves = len(sample.waits)
    return (
        f"{moves / sample.seconds:,.0f}",
        f"{sample.cpu_per_move * 1e6:,.0f}",
        f"{sample.wait(0.5) * 1e3:.1f}",
        f"{sample.wait(0.99) * 1e3:.1f}",
        f"{sample.bytes_received / moves:,.0f}",
    )


def conclude(*lines: str) -> None:
    print("", *lines, f"Load average {os.getloadavg()[0]:.1f}.", sep="\n", flush=True)
