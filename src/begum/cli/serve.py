"""`begum serve`: runs the online game."""

import errno
import logging
import os
import signal
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import TYPE_CHECKING, Annotated

from typer import Option

from begum.cli.failure import Failure
from begum.cli.locations import DatabaseOption, open_database
from begum.cli.logs import LogFormat, start_logging

if TYPE_CHECKING:
    from fastapi import FastAPI

    from begum.infra.bus import Bus
    from begum.web.site import Site

log = logging.getLogger(__name__)


def serve(
    host: Annotated[
        str, Option(envvar="BEGUM_HOST", help="Give 0.0.0.0 to let your network in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(envvar="BEGUM_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    db: DatabaseOption = None,
    redis: Annotated[
        str | None,
        Option(envvar="BEGUM_REDIS", metavar="URL", help="Links several servers on PostgreSQL."),
    ] = None,
    public_url: Annotated[
        str | None,
        Option(
            envvar="BEGUM_PUBLIC_URL", metavar="URL", help="The address for links and QR codes."
        ),
    ] = None,
    site_name: Annotated[
        str | None,
        Option(
            envvar="BEGUM_SITE_NAME",
            metavar="NAME",
            help="What the pages call this site.",
            show_default="Begum",
        ),
    ] = None,
    contact: Annotated[
        str | None,
        Option(
            envvar="BEGUM_CONTACT",
            metavar="TEXT",
            help="How players reach you: an e-mail address, a link or a few words.",
        ),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        Option(
            envvar="BEGUM_TRUSTED_PROXY",
            metavar="ADDRESS",
            help="A proxy whose X-Forwarded-For is believed. May be repeated.",
        ),
    ] = None,
    limit: Annotated[
        list[str] | None,
        Option(envvar="BEGUM_LIMIT", metavar="NAME=VALUE", help="Sets a limit. May be repeated."),
    ] = None,
    no_rate_limits: Annotated[
        bool, Option("--no-rate-limits", envvar="BEGUM_NO_RATE_LIMITS", help="For load tests.")
    ] = False,
    bot_workers: Annotated[
        int | None,
        Option(
            envvar="BEGUM_BOT_WORKERS",
            min=1,
            help="Processes for the search of the expert bots.",
            show_default="one less than the cores, at most 4",
        ),
    ] = None,
    keep_abandoned: Annotated[
        int | None,
        Option(
            envvar="BEGUM_KEEP_ABANDONED",
            min=1,
            max=36_500,
            metavar="DAYS",
            help="Delete unfinished games that nobody has touched for this long.",
            show_default="for ever",
        ),
    ] = None,
    time_zone: Annotated[
        str,
        Option(
            envvar="BEGUM_TIME_ZONE",
            metavar="ZONE",
            help="Where midnight turns the daily deals, such as Asia/Kolkata.",
        ),
    ] = "UTC",
    metrics: Annotated[
        str | None,
        Option(
            envvar="BEGUM_METRICS",
            metavar="[HOST:]PORT",
            help="Serve Prometheus metrics there, on loopback unless a host is given.",
        ),
    ] = None,
    log_format: Annotated[
        LogFormat,
        Option(
            envvar="BEGUM_LOG_FORMAT",
            case_sensitive=False,
            help="text tells of trouble only; json also of starts, stops and games.",
        ),
    ] = LogFormat.TEXT,
    stop_notice: Annotated[
        int,
        Option(
            envvar="BEGUM_STOP_NOTICE",
            min=0,
            metavar="SECONDS",
            help="After SIGTERM, go on serving for this long while /readyz answers 503.",
        ),
    ] = 0,
) -> None:
    """Run the game's server."""
    from begum.bots.workers.bot_pool import SERVER_ENVIRONMENT, BotPool
    from begum.features.abandoned.service import sweep_abandoned
    from begum.features.daily.time_zones import read_time_zone
    from begum.infra import gc_tuning
    from begum.infra.clock import StoreClock
    from begum.infra.limits import Limits
    from begum.play import game_log
    from begum.play.services import Services
    from begum.server.app import create_app
    from begum.server.uvicorn_server import Server
    from begum.web.addresses import network_url, read_public_url
    from begum.web.site import Site, read_contact, read_site_name

    start_logging(log_format)
    try:
        limits = Limits().changed(limit or ())
        zone = read_time_zone(time_zone)
        site_name, contact = read_site_name(site_name), read_contact(contact)
    except ValueError as error:
        raise Failure(str(error)) from None
    try:
        public_url = read_public_url(public_url) if public_url else None
    except ValueError as error:
        raise Failure(f"Cannot use this --public-url: {error}.") from None

    _allow_many_sockets()
    with _listen(host, port) as listener, closing(open_database(db, to_serve=True)) as database:
        if redis and not database.is_shared:
            raise Failure("--redis links several servers, and they need --db postgresql://….")
        port = listener.getsockname()[1]
        site = Site(
            public_url,
            network_url(host, port),
            site_name,
            contact,
            has_proxy=bool(trusted_proxy or public_url),
            abandoned_days=keep_abandoned,
        )
        os.environ.update(SERVER_ENVIRONMENT)
        bots = BotPool(bot_workers or min(4, max(1, (os.cpu_count() or 1) - 1)))
        bus = _redis_bus(redis) if redis else None
        store_clock = StoreClock(database, time.monotonic) if database.is_shared else None
        services = Services(
            database,
            bots,
            bus=bus,
            limits=limits,
            rate_limits=not no_rate_limits,
            clock=store_clock or time.time,
            stopwatch=time.monotonic,
            time_zone=zone,
        )
        if store_clock:
            services.background.every(1, store_clock.set_right)
        if keep_abandoned:
            sweep_abandoned(services, keep_abandoned)
        if log_format is LogFormat.JSON:
            services.tables.observers.append(game_log.note_change)
        app = create_app(services, site)
        server = Server(app, lambda: _greet(host, port, site), trusted_proxy or (), stop_notice)
        gc_tuning.collect_in_steps(
            services.background, lambda: services.limiter.socket_count + len(services.tables.live)
        )
        # uvicorn raises the signal again once it has drained. Either one is then a clean exit.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with _measured(app, metrics), suppress(KeyboardInterrupt):
            server.run([listener])
        log.info("Stopped")


@contextmanager
def _measured(app: "FastAPI", address: str | None) -> Iterator[None]:
    with ExitStack() as stack:
        if address:
            from begum.server.metrics import Metrics

            host, _, port = address.strip().rpartition(":")
            if not (port.isdecimal() and 0 < int(port) < 65536):
                raise Failure("Write --metrics like 9100, or like 10.0.0.5:9100.")
            try:
                stack.enter_context(Metrics(app).served(host.strip("[]") or "127.0.0.1", int(port)))
            except (OSError, UnicodeError) as error:
                cause = getattr(error, "strerror", "there is no such host")
                raise Failure(f"Cannot serve metrics at {address}: {cause}.") from None
        yield


def _listen(host: str, port: int) -> socket.socket:
    from begum.server.uvicorn_server import listen

    try:
        return listen(host, port)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise Failure(f"Port {port} is already in use. Choose another with --port.") from None
        cause = os.strerror(number) if number and number > 0 else "there is no such host"
        raise Failure(f"Cannot listen on {host}, port {port}: {cause}.") from None


def _redis_bus(url: str) -> "Bus":
    try:
        from begum.infra.redis_bus import RedisBus, check_reachable
    except ImportError:
        raise Failure("Redis needs its driver: pip install '.[cluster]'") from None
    try:
        check_reachable(url)
    except ValueError as error:
        raise Failure(f"Cannot reach Redis: {error}") from None
    return RedisBus(url, time.monotonic)


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files would be the first that a busy server met."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _greet(host: str, port: int, site: "Site") -> None:
    from begum.web.addresses import url_of

    own = url_of("127.0.0.1" if host in ("0.0.0.0", "::") else host, port)
    if site.public_url:
        friends = f"Friends can open {site.public_url}"
    elif site.network_url:
        friends = f"Friends on the same network can open {site.network_url}"
    elif host in ("0.0.0.0", "::"):
        friends = "This machine is on no network, so friends cannot reach it."
    else:
        friends = "To let friends on the same network in, start again with --host 0.0.0.0"
    log.info("Ready", extra={"fields": {"url": own}})
    print(f"Begum is ready at {own}\n{friends}\nPress Ctrl+C to stop. Games are kept.", flush=True)
