import gc
import sys
import weakref

import pytest

from begum.service.chores import Chores
from begum.service.garbage import collect_in_steps


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def chores():
    chores, thresholds = Chores(), gc.get_threshold()
    collect_in_steps(chores)
    yield chores
    gc.unfreeze()
    gc.set_threshold(*thresholds)


async def test_young_garbage_goes_at_once_and_old_when_memory_has_grown(chores, monkeypatch):
    young, knot = weakref.ref(Knot()), Knot()
    old = weakref.ref(knot)
    await chores.run_now()
    del knot
    await chores.run_now()
    assert young() is None
    assert old() is not None
    doubled = 2 * sys.getallocatedblocks()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: doubled)
    await chores.run_now()
    assert old() is None
