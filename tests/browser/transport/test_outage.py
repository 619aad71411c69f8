from playwright.sync_api import expect

from begum.infra.limits import server_full
from tests.browser.deals import hand_after


def test_in_an_outage_the_page_asks_for_health_and_dials_only_once_that_answers(sit, server):
    me = sit()
    me.page.clock.install()
    me.start_practice(*hand_after(11))
    sockets = []
    me.page.on("websocket", lambda socket: sockets.append(socket))
    server.stop()
    for _ in range(5):
        with me.page.expect_event("requestfailed", lambda request: "/healthz" in request.url):
            me.page.clock.run_for(3000)
    assert len(sockets) == 1

    server.start()
    expect(me.page.get_by_text("Reconnecting…")).to_be_hidden()
    assert len(sockets) == 2


def test_a_page_that_its_server_cannot_serve_asks_for_any(sit, server):
    me = sit().start_practice(*hand_after(11))

    async def turn_away():
        (live,) = server.services.tables.live.values()
        live.listeners[0].hang_up(server_full())

    with me.page.expect_websocket() as dialled:
        server.run(turn_away())
    assert dialled.value.url.endswith("&any_server=1")
    expect(me.page.get_by_text("Reconnecting…")).to_be_hidden()
