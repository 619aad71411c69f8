"""`python -m tests.faults`: the whole fault run. It exits 1 if any check fails."""

import asyncio
import os
import sys
import time
from argparse import ArgumentParser

from tests.faults.checks import CHECKS, Stored, longest_wait_for_a_bot
from tests.faults.run import Run
from tests.harness.site import Site

TAKEOVER_SECONDS = 5
EXAMPLES_SHOWN = 3


def main():
    parser = ArgumentParser("python -m tests.faults", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="of the faults and players' choices")
    parser.add_argument("--games", type=int, default=200, help="at least this many")
    parser.add_argument("--tables", type=int, default=16, help="in play at once")
    parser.add_argument("--seconds", type=int, default=900, help="after which it gives up")
    options = parser.parse_args()

    began = time.monotonic()
    with Site() as site:
        run = Run(site, options.seed, options.games, options.tables)
        asyncio.run(run.play(options.seconds))
        site.database.engine.dispose()  # its connections may be from before a restart
        observed, stored = run.observed, site.database.transact(Stored)
        observed.unexpected += site.logged_errors()

    rated = sum(table.rated for table in stored.tables.values())
    print(f"{len(stored.tables)} games ({rated} rated) and {len(stored.records)} hands")
    print(f"{len(stored.daily_tries)} of the games were the daily deals", end=", ")
    print(f"and {len(stored.tournament_tables)} were in {len(observed.tournaments)} tournaments")
    print(f"{len(observed.acknowledged)} acknowledged moves in {time.monotonic() - began:.0f} s")
    print(f"Load average {os.getloadavg()[0]:.1f}")
    for fault, times in sorted(observed.faults.items()):
        print(f"{times:6} times: {fault}")
    waits = [*observed.takeovers, ("any bot's turn", longest_wait_for_a_bot(observed, stored))]
    for kind in sorted(dict(waits)):
        print(f"Seconds for {kind}:", *(f"{wait:.1f}" for each, wait in waits if each == kind))

    findings = {check.__name__.replace("_", " "): list(check(observed, stored)) for check in CHECKS}
    findings[f"due work was taken up within {TAKEOVER_SECONDS} seconds"] = [
        f"{kind}: {wait:.1f}" for kind, wait in waits if wait > TAKEOVER_SECONDS
    ]
    for claim, faults in findings.items():
        print(f"FAILED ({len(faults)}): {claim}" if faults else f"ok: {claim}")
        for fault in faults[:EXAMPLES_SHOWN]:
            print(f"    {fault}")
    sys.exit(any(findings.values()))


if __name__ == "__main__":
    main()
