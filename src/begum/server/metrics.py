"""Prometheus metrics, on a port of their own. A server without `--metrics` counts nothing."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import FastAPI
from prometheus_client import CollectorRegistry, Histogram, ProcessCollector, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from begum.play.live_table import LiveTable
from begum.play.services import Services
from begum.table import Change
from begum.table.events.play import Moved

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)


class Metrics(Collector):
    """The loop adds to plain counters, and the scraper's thread reads copies of them."""

    def __init__(self, app: FastAPI) -> None:
        self._services: Services = app.state.services
        self._moves: Counter[str] = Counter()
        self._games_ended = 0
        self._responses: Counter[str] = Counter()
        self._troubles = _Troubles()
        self._registry = registry = CollectorRegistry()
        self._storing = _histogram("store", "From deciding a change until it is on disk", registry)
        self._lag = _histogram("loop_lag", "How long work waits for the event loop", registry)
        ProcessCollector(registry=registry)
        registry.register(self)
        self._services.tables.observers.append(self._table_changed)
        self._services.background.every(0.5, self._feel_the_loop)
        app.add_middleware(_CountResponses, responses=self._responses)

    @contextmanager
    def served(self, host: str, port: int) -> Iterator[None]:
        """Raises OSError if it cannot listen there."""
        server, _ = start_http_server(port, host, self._registry)
        logging.getLogger().addHandler(self._troubles)
        try:
            yield
        finally:
            logging.getLogger().removeHandler(self._troubles)
            server.shutdown()
            server.server_close()

    def _table_changed(self, _: LiveTable, change: Change | None) -> None:
        if change is None:
            return
        self._storing.observe(self._services.clock() - change.now)
        for event in change.events:
            if isinstance(event, Moved):
                self._moves[event.by] += 1
        if change.ends_game:
            self._games_ended += 1

    async def _feel_the_loop(self) -> None:
        began = time.perf_counter()
        await asyncio.sleep(0)
        self._lag.observe(time.perf_counter() - began)

    def collect(self) -> Iterator[Metric]:
        services = self._services
        yield GaugeMetricFamily("begum_sockets", "Open WebSockets", services.limiter.socket_count)
        yield GaugeMetricFamily("begum_tables", "Tables in memory", len(services.tables.live))
        yield GaugeMetricFamily(
            "begum_full", "1 while new games are turned away", services.new_tables.is_full
        )
        yield CounterMetricFamily("begum_games_ended", "Games played out", self._games_ended)
        yield _counts("moves", "Moves stored, by who made them", "by", self._moves)
        yield _counts("responses", "HTTP responses", "status", self._responses)
        yield _counts(
            "strong_bot_moves", "How hard and expert decided", "way", services.bots.answers
        )
        yield _counts("troubles", "Warnings and errors", "logger", self._troubles.counts)


def _histogram(name: str, meaning: str, registry: CollectorRegistry) -> Histogram:
    return Histogram(f"begum_{name}_seconds", meaning, buckets=_SECONDS, registry=registry)


def _counts(name: str, meaning: str, label: str, counts: Counter[str]) -> Metric:
    family = CounterMetricFamily(f"begum_{name}", meaning, labels=[label])
    for value, count in dict(counts).items():
        family.add_metric([value], count)
    return family


class _Troubles(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.counts: Counter[str] = Counter()

    def emit(self, record: logging.LogRecord) -> None:
        self.counts[record.name] += 1


class _CountResponses:
    def __init__(self, app: ASGIApp, responses: Counter[str]) -> None:
        self._app = app
        self._responses = responses

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def counted(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._responses[str(message["status"])] += 1
            await send(message)

        await self._app(scope, receive, counted if scope["type"] == "http" else send)
