"""`python -m benchmarks.load` runs every trial. Name one to run it alone."""

import resource
import sys
from argparse import ArgumentParser, Namespace
from contextlib import AbstractContextManager, ExitStack

import uvloop

from benchmarks.load import cluster, history, pauses, servers, trials
from benchmarks.load.clients import LoadError


def _begum(options: Namespace) -> AbstractContextManager[servers.Server]:
    table = {"lifelike": options.lifelike, "bots": options.bots}
    return servers.begum(options.db, profile=options.profile, **table)


def _rival(options: Namespace) -> AbstractContextManager[servers.Server]:
    if options.baseline:
        return servers.baseline(options.baseline, lifelike=options.lifelike, bots=options.bots)
    return servers.peer()


async def cpu(options: Namespace) -> None:
    await _compare_cpu(options, 4 * trials.MOVES_A_HAND, _begum(options), _rival(options))


async def stores(options: Namespace) -> None:
    # The peer rewrites a game's whole log at each move, so young games are its best case.
    head_start = trials.MOVES_A_HAND // 2
    await _compare_cpu(options, head_start, servers.begum(), servers.peer_on_files())
    on_postgres = servers.on_postgres(servers.begum), servers.on_postgres(servers.peer)
    await _compare_cpu(options, head_start, *on_postgres)


async def _compare_cpu(
    options: Namespace, head_start: int, *pair: AbstractContextManager[servers.Server]
) -> None:
    rates = (None, trials.STEADY_RATE) if options.rate is None else (options.rate or None,)
    connections = options.connections[0] if options.connections else 200
    with ExitStack() as stack:
        contenders = [stack.enter_context(each) for each in pair[: 1 if options.alone else 2]]
        await trials.cpu(
            contenders, connections, head_start, options.seconds or 5, options.rounds, *rates
        )


async def crowds(options: Namespace) -> None:
    sizes = sorted(options.connections or (100, 1000, 10_000))
    begum = _begum(options)
    for contender in [begum] if options.alone else [begum, _rival(options)]:
        with contender as server:
            await trials.crowds(server, sizes, options.seconds or 20)


async def experts(options: Namespace) -> None:
    connections = options.connections[0] if options.connections else 1000
    await trials.experts(connections, options.seconds or 8, options.rounds, tables=12)


async def stored(options: Namespace) -> None:
    await history.compare(options.games, options.seconds or 4, options.rounds)


async def several(options: Namespace) -> None:
    connections = options.connections[0] if options.connections else 1000
    await cluster.costs(connections, options.seconds or 6, options.rounds)


async def pause(options: Namespace) -> None:
    connections = options.connections[0] if options.connections else 10_000
    await pauses.compare(options.baseline, connections, options.seconds or 20)


async def churn(options: Namespace) -> None:
    await pauses.churn(options.connections[0] if options.connections else 10_000, options.rounds)


TRIALS = {
    trial.__name__: trial for trial in (cpu, stores, crowds, experts, stored, several, pause, churn)
}


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.load", description=__doc__)
    add = parser.add_argument
    add("trial", nargs="?", choices=TRIALS)
    add("--alone", action="store_true", help="leave boardgame.io out")
    add("--connections", type=int, nargs="+", metavar="N", help="four a table")
    add("--seconds", type=float, help="of each measured stretch")
    add("--rounds", type=int, default=3, help="how often the compared loads take turns")
    add("--games", type=int, default=100_000, help="stored: the larger history; 100 KB a game")
    add("--rate", type=int, help="cpu, stores: only this many moves a second, or 0 for saturation")
    add("--baseline", metavar="PYTHON", help="cpu, crowds, pause: of a Begum to compare with")
    add("--db", help="cpu, crowds: a database to use in place of a new SQLite file")
    add("--lifelike", action="store_true", help="cpu, crowds: turn timers, and values for deals")
    add("--bots", metavar="LEVEL", help="cpu, with --alone: one person and three bots a table")
    add("--profile", metavar="FILE", help="cpu, crowds: run Begum under cProfile")
    options = parser.parse_args()

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    try:
        for name in [options.trial] if options.trial else TRIALS:
            uvloop.run(TRIALS[name](options))
    except (LoadError, OSError, EOFError) as error:
        sys.exit(f"The run failed: {error!r}")


if __name__ == "__main__":
    main()
