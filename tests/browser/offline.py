"""A device that has kept the site, a server that it cannot reach, and a server's upgrade."""

import socket
from contextlib import contextmanager

from begum.web import assets, offline, rendering

_IS_KEPT = "async () => navigator.serviceWorker.controller && caches.match('/offline/whole')"
_UNTIL = """async () => {
    for (let tries = 0; tries < 1200; tries++) {
        if (await (%s)()) return true;
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
}"""


def until(page, condition):
    """Playwright's own wait takes any promise for true."""
    assert page.evaluate(_UNTIL % condition), condition


def until_kept(page):
    """Once a card could be played, on a page whose `service_workers` are allowed."""
    until(page, _IS_KEPT)


@contextmanager
def tunnel(server):
    """The server is stopped, and its port takes requests and never answers them."""
    server.stop()
    with socket.create_server(("127.0.0.1", server.port)):
        yield
    server.start()


@contextmanager
def other_build(changed):
    """Servers in this process serve a build in which these static files differ. Gives its id."""

    def serve(files):
        assets.files = files
        assets._compressed = {
            key: packed for key, packed in assets._compressed.items() if key[0] not in changed
        }
        for cached in (assets.build_id, offline._site, rendering._templates):
            cached.cache_clear()

    before, files = assets.files, {**assets.files(), **changed}
    serve(lambda: files)
    try:
        yield assets.build_id()
    finally:
        serve(before)
