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
def background():
    background, thresholds = BackgroundTasks(), gc.get_threshold()
    collect_in_steps(background)
    yield background
    gc.unfreeze()
    gc.set_threshold(*thresholds)


async def test_young_garbage_goes_at_once_and_old_when_memory_has_grown(background, monkeypatch):
    young, knot = weakref.ref(Knot()), Knot()
    old = weakref.ref(knot)
    await background.run_now()
    del knot
    await background.run_now()
    assert young() is None
    assert old() is not None
    doubled = 2 * sys.getallocatedblocks()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: doubled)
    await background.run_now()
    assert old() is None
