import socket

from tests.harness.players import play_until


def test_a_slow_reader_holds_nobody_up_and_gets_the_newest_view_not_a_backlog(server):
    players = server.table(2, {"hands": 4, "tie": "share"}, watchers=True)
    watcher = server.guest()
    watcher.table_id = players[0].table_id
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.port))
    with watcher.connect(sock=narrow, max_queue=1) as slow:
        slow.receive()
        (connection,) = server.services.tables.live[watcher.table_id].listeners
        server_end = connection._writer.transport.get_extra_info("socket")
        server_end.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)
        last = play_until(players)
        assert slow.until(lambda view: view["phase"] == "over")["seq"] == last["seq"]
        assert len(slow.heard) < last["seq"] / 2
