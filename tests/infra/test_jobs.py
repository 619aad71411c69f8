import asyncio

import pytest

from begum.infra.background import BackgroundTasks
from begum.infra.database import Database
from begum.infra.jobs import queries
from begum.infra.jobs.queries import Job
from begum.infra.jobs.runner import JobRunner
from tests.harness.servers import Clock


class Queue:
    def __init__(self, database):
        self.database, self.clock, self.background = database, Clock(), BackgroundTasks()
        self.runner = JobRunner(database, self.background, self.clock)
        self.runner.register("test", self.run)
        self.tried, self.broken = [], {"bad"}

    async def run(self, job):
        self.tried.append(job.key)
        if job.key in self.broken:
            raise TypeError(job.key)
        await self.database.write(queries.finish, job)

    async def work(self, after=0):
        self.clock.now += after
        await self.background.run_now()
        while self.runner.is_working("test"):  # noqa: ASYNC110
            await asyncio.sleep(0)
        tried, self.tried = self.tried, []
        return tried


@pytest.fixture
def queue(location):
    database = Database.open(location)
    for place, key in enumerate(["bad", "one", "two"]):
        database.transact(queries.add, Job("test", key, due_at=place))
    database.transact(queries.add, Job("from a newer server", "one"))
    yield Queue(database)
    database.close()


async def test_a_bad_job_holds_up_no_other_and_is_tried_ever_more_seldom(queue):
    assert await queue.work() == ["bad", "one", "two"]
    assert [await queue.work(after) for after in (14, 1, 59, 1)] == [[], ["bad"], [], ["bad"]]
    queue.broken.clear()
    assert [await queue.work(3600), await queue.work(3600)] == [["bad"], []]
    assert await queue.database.read(queries.count, "from a newer server") == 1
