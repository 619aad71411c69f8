import gc
import sys
import weakref

import pytest

from begum.infra.background import BackgroundTasks
from begum.infra.gc_tuning import collect_in_steps


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def load():
    return [10_000]


@pytest.fixture
def background(load):
    background, thresholds = BackgroundTasks(), gc.get_threshold()
    collect_in_steps(background, lambda: load[0])
    yield background
    gc.set_threshold(*thresholds)


async def test_cycles_go_at_once_or_when_many_are_old_and_a_small_server_freezes_none(background):
    young, knots = weakref.ref(Knot()), []
    await background.run_now()
    assert young() is None
    first = None
    for _ in range(5):
        knots = [Knot() for _ in range(6000)]
        first = first or weakref.ref(knots[0])
        await background.run_now()
    assert first() is None


async def test_a_crowd_is_frozen_and_thawed_only_once_it_has_gone(background, load):
    knot = Knot()
    frozen = weakref.ref(knot)
    for _ in range(20):
        crowd = [[] for _ in range(25_000)]
        await background.run_now()
        assert len(gc.get_objects()) < len(crowd) / 10
    del knot
    gc.collect()
    await background.run_now()
    assert frozen() is not None
    load[0] = 100
    await background.run_now()
    assert frozen() is None


async def test_no_other_thread_can_find_its_objects_held_by_the_count(background):
    """CPython raises SystemError if a tuple that is being built has a second reference."""
    knot, references = Knot(), set()
    await background.run_now()
    sys.setprofile(lambda *_: references.add(sys.getrefcount(knot)))  # where threads can switch
    try:
        await background.run_now()
    finally:
        sys.setprofile(None)
    assert len(references) == 1
