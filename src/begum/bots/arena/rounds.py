"""Sharing the rounds of a match among processes."""

import multiprocessing
import signal
import sys
from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from multiprocessing.connection import Connection, wait

from begum.bots.arena.errors import ArenaError
from begum.bots.arena.match import Match
from begum.bots.arena.referee import Referee, Round


def play_rounds(match: Match, indexes: Sequence[int], workers: int) -> Generator[Round]:
    """Yield each round as it ends, in no set order. Closing the generator stops the workers."""
    workers = min(workers, len(indexes))
    if workers > 1:
        yield from _play_in_processes(match, indexes, workers)
        return
    with closing(Referee(match)) as referee:
        for index in indexes:
            yield referee.play_round(index)


def _play_in_processes(match: Match, indexes: Sequence[int], workers: int) -> Generator[Round]:
    # Not forked: the parent has a thread that draws the progress bar.
    context = multiprocessing.get_context("spawn")
    waiting = iter(indexes)
    processes, busy = [], []
    try:
        for _ in range(workers):
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(match, theirs), daemon=True)
            process.start()
            theirs.close()
            processes.append(process)
            ours.send(next(waiting))
            busy.append(ours)
        while busy:
            for line in wait(busy):
                assert isinstance(line, Connection)
                played = _receive(line)
                index = next(waiting, None)
                if index is None:
                    busy.remove(line)
                    line.close()
                else:
                    line.send(index)
                yield played
    except BaseException:
        for process in processes:
            process.terminate()
        raise
    finally:
        for line in busy:
            line.close()
        for process in processes:
            process.join()


def _receive(line: Connection) -> Round:
    try:
        news: Round | ArenaError = line.recv()
    except (EOFError, ConnectionError):
        raise ArenaError("A worker process died in the middle of a round.") from None
    if isinstance(news, ArenaError):
        raise news
    return news


def _work(match: Match, line: Connection) -> None:
    # Ctrl-C is for the parent to handle. Being told to stop must still close the players.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with closing(Referee(match)) as referee, suppress(EOFError, ConnectionError):
        try:
            while True:
                line.send(referee.play_round(line.recv()))
        except ArenaError as error:
            line.send(error)
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
