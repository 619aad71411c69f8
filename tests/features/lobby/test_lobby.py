from tests.harness.members import start_match


def listed(player, kind="open"):
    return [table["id"] for table in player.ok("GET", "/api/lobby")[kind]]


def test_a_public_table_is_listed_with_its_rules_and_free_seats(any_server):
    any_server.table(start=False)
    host, friend = any_server.table(2, {"target": 50}, start=False, public=True)
    (table,) = friend.ok("GET", "/api/lobby")["open"]
    assert (table["id"], table["rules"]) == (host.table_id, {"target": 50})
    assert (table["free"], table["seat"]) == (2, 1)
    assert [seat["name"] for seat in table["seats"]] == ["Guest 0", "Guest 1", None, None]
    host.command("start")
    assert (listed(friend), listed(friend, "playing")) == ([], [host.table_id])


def test_a_table_stays_listed_only_while_someone_waits_at_it(any_server):
    (patient,), (gone,) = (any_server.table(start=False, public=True) for _ in range(2))
    (left,) = any_server.table(start=False, public=True)
    left.command("leave")
    patient.connect().next("view")
    any_server.advance(100)
    assert listed(left) == [patient.table_id]
    gone.view()
    any_server.advance(0)
    assert set(listed(left)) == {patient.table_id, gone.table_id}


def test_one_person_cannot_fill_the_lobby(server):
    (other,), busy = server.table(start=False, public=True), server.guest()
    for _ in range(31):
        server.clock.now += 1
        busy.make_table(public=True)
    assert listed(other) == [other.table_id, busy.table_id]


def test_a_match_can_be_watched_from_the_lobby_and_shows_its_bots(server):
    player, watcher = server.guest("Asha"), server.guest()
    start_match(server, [player])
    (table,) = watcher.ok("GET", "/api/lobby")["playing"]
    assert sorted(seat["kind"] for seat in table["seats"]) == ["bot", "bot", "bot", "person"]
    watcher.table_id = table["id"]
    assert (table["rated"], watcher.view()["hand"]) == (True, [])


def test_a_block_hides_each_ones_tables_from_the_other(server):
    (one,), (other,) = (server.table(start=False, public=True) for _ in range(2))
    one.ok("PUT", f"/api/me/blocks/{other.id}")
    assert (listed(one), listed(other)) == ([one.table_id], [other.table_id])
    one.ok("DELETE", f"/api/me/blocks/{other.id}")
    assert len(listed(one)) == 2
