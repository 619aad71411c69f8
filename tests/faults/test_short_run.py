"""One round of every fault. How long a takeover lasts is for the whole run to judge."""

import asyncio

from tests.faults import checks, duplicate_checks
from tests.faults.run import Run
from tests.harness.daily import store_experts_day
from tests.harness.site import Site

A_PLAY = "data LIKE '%%\"person\"%%' AND data LIKE '%%[\"2C\"]%%'"
CORRUPTIONS = {
    checks.every_acknowledged_move_is_stored_exactly_once: (
        "UPDATE events SET data = replace(data, 'move_id\":\"', 'move_id\":\"x')"
    ),
    checks.no_seat_saw_a_card_that_the_store_does_not_hold: (
        f"DELETE FROM events WHERE kind = 'moved' AND {A_PLAY}"
    ),
    checks.every_game_has_ended: "UPDATE tables SET phase = 'playing' WHERE rated",
    checks.every_record_passes_begum_check: (
        'UPDATE hands SET record = replace(record, \'"seed":"\', \'"seed":"00\') WHERE number = 1'
    ),
    checks.every_rating_was_applied_once: "UPDATE accounts SET mu = 2 * mu",
    duplicate_checks.every_daily_result_counts_once: (
        "UPDATE daily_tallies SET players = players + 1"
    ),
    duplicate_checks.every_tournament_result_counts_once: (
        "UPDATE events SET data = replace(data, '\"number\":2', '\"number\":1')"
        " WHERE kind = 'round_set'"
    ),
    duplicate_checks.all_who_are_compared_had_the_same_cards: (
        "UPDATE events SET data = replace(data, '2C', '3C') WHERE kind = 'dealt'"
        " AND table_id = (SELECT min(table_id) FROM tournament_tables)"
    ),
}


def test_no_fault_loses_or_doubles_anything_and_a_corrupted_store_would_be_caught(monkeypatch):
    with Site() as site:
        store_experts_day(site.database, monkeypatch)
        run = Run(site, seed=1, games=8, tables=4)
        asyncio.run(run.play(seconds=600))
        site.database.engine.dispose()  # its connections may be from before a restart
        observed, stored = run.observed, site.database.transact(checks.Stored)
        assert [fault for check in checks.CHECKS for fault in check(observed, stored)] == []
        assert site.logged_errors() == []
        assert len(observed.faults) == 8
        assert any(table.rated for table in stored.tables.values())
        assert observed.daily_points
        assert observed.tournaments

        for check, corruption in CORRUPTIONS.items():
            with site.database.engine.connect() as connection:  # and never committed
                connection.exec_driver_sql(corruption)
                corrupted = checks.Stored(connection)
            assert any(check(observed, corrupted)), check.__name__
