"""The real coach, run in the test's process on few worlds, and scenes for it to work on."""

import asyncio
import json
import pickle

from begum.coach import review_decision, thresholds
from begum.rules import STANDARD, Direction, Record
from begum.table import opening
from tests.harness.hands import random_hand
from tests.harness.players import attempts


class QuickAnalyst:
    """Stands in for a server's analysis workers, which take seconds to start."""

    def __init__(self, server, monkeypatch):
        monkeypatch.setattr(thresholds, "SURVEY_WORLDS", 8)
        monkeypatch.setattr(thresholds, "DECIDING_WORLDS", 0)
        monkeypatch.setattr(thresholds, "RETRY_WORLDS", (48,))
        monkeypatch.setattr("begum.features.hints.service._WARNING_SECONDS", None)
        monkeypatch.setattr("begum.features.hints.service._PATIENCE_SECONDS", None)
        self.asked = []  # the argument of each call that was answered
        self.fault = None
        self._allowed = float("inf")
        self._server = server
        self._change = asyncio.Condition()
        server.services.bots.analyse = self._analyse

    def allow(self, calls=float("inf")):
        """Holds every call after so many in all."""

        async def tell():
            async with self._change:
                self._allowed = calls
                self._change.notify_all()

        self._server.run(tell())

    async def _analyse(self, function, argument, background=False):
        assert background <= (function is review_decision)
        function, argument = pickle.loads(pickle.dumps((function, argument)))
        async with self._change:
            await self._change.wait_for(lambda: len(self.asked) < self._allowed)
            self.asked.append(argument)
            if self.fault:
                raise self.fault
            return await asyncio.to_thread(function, argument)


def worst_choice(player):
    """A chooser for `play_until` that leaves a review plenty to find."""

    def choose(view):
        cards = view["legal"]
        if len(cards) > 1:
            cards = player.command("hint")["choices"][-1]["cards"]
        return {"pass": cards} if view["phase"] == "passing" else {"play": cards[0]}

    return choose


def record(seed=1, rules=STANDARD, direction=Direction.LEFT, plays=None):
    """A hand played at random, as JSON."""
    hand = random_hand(seed, rules, direction, plays)
    return Record(hand, None, (0,) * rules.players).to_json()


def as_file(*records):
    return "".join(f"{json.dumps(each)}\n" for each in records).encode()


def upload(player, *records):
    """The path of a new replay."""
    response = player.http.post("/api/replays", content=as_file(*records))
    assert response.is_success, response.text
    return f"/api/replays/{response.json()['id']}"


def poll(player, path, until=lambda answer: answer["review"], **body):
    """Asks about a review, as a page does, until the answer meets a condition."""
    for _ in attempts():
        if until(answer := player.ok("POST", f"{path}/review", body)):
            return answer
    raise AssertionError(answer)


def seat_in_rated_game(server, player, rules=STANDARD):
    people = [player.id, None, None, None]
    made = server.services.tables.create(opening.open_match, people, rules, ["easy"] * 4)
    player.table_id = server.run(made).table.id
    server.advance(5)
    return player.table_id
