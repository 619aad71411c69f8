"""Sharing the rounds of a match among processes."""

from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing
from functools import partial
from itertools import islice

from begum.bots.arena.errors import ArenaError
from begum.bots.arena.match import Match
from begum.bots.arena.referee import Referee, Round
from begum.bots.workers.process_pool import ProcessPool, WorkerLost
from begum.bots.workers.worker import Setup

_referee: Referee | None = None  # in a worker, where it keeps its players from round to round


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
    setup = Setup(initializer=partial(_open_referee, match), finalizer=_close_referee)
    with closing(ProcessPool(workers, setup)) as pool:

        def submit(index: int) -> Future[Round]:
            return pool.submit(lambda: (_play_round, (index,)))

        # A match may have a million rounds, so only a few wait in the queue.
        unsent = map(submit, indexes)
        sent = set(islice(unsent, 2 * workers))
        while sent:
            done, sent = wait(sent, return_when=FIRST_COMPLETED)
            sent.update(islice(unsent, len(done)))
            try:
                yield from (future.result() for future in done)
            except WorkerLost:
                raise ArenaError("A worker process died in the middle of a round.") from None


def _open_referee(match: Match) -> None:
    global _referee
    _referee = Referee(match)


def _play_round(index: int) -> Round:
    assert _referee
    return _referee.play_round(index)


def _close_referee() -> None:
    if _referee:
        _referee.close()
