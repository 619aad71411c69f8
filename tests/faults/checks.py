"""Holds the store to what the players were told. It reads rows, and replays nothing itself."""

import json
import subprocess
import sys
from collections import Counter, defaultdict
from itertools import pairwise

from sqlalchemy import select

from begum.features.ratings import skill as ratings
from tests.faults import duplicate_checks
from tests.harness import schema


class Stored:
    """What the database holds at the end."""

    def __init__(self, connection):
        def rows(table, *order):
            return connection.execute(select(table).order_by(*order)).all()

        self.tables = {row.id: row for row in rows(schema.tables) if row.phase != "waiting"}
        self.seats = rows(schema.seats)
        self.results = rows(schema.results)
        self.accounts = rows(schema.accounts)
        self.daily_tries = rows(schema.daily_tries)
        self.daily_tallies = rows(schema.daily_tallies)
        self.tournament_tables = rows(schema.tournament_tables)
        self.games_tallied = {row.person_id: row.games for row in rows(schema.tallies)}
        self.records = {(row.table_id, row.number): row.record for row in rows(schema.hands)}
        self.logs = defaultdict(list)
        self.moves = defaultdict(list)  # cards, by table, seat and the client's id
        self.plays = defaultdict(list)  # by table and hand number
        self.played_by = defaultdict(set)  # every card that a seat passed or played in a hand
        number = 0
        for row in rows(schema.events, "table_id", "seq"):
            table, fields = row.table_id, json.loads(row.data)
            self.logs[table].append(row)
            if row.kind == "dealt":
                number = fields["number"]
            elif row.kind == "moved":
                cards = fields["cards"]
                self.played_by[table, number, fields["seat"]].update(cards)
                self.plays[table, number] += cards if len(cards) == 1 else []
                if fields.get("move_id"):
                    self.moves[table, fields["seat"], fields["move_id"]].append(frozenset(cards))


def is_settled(connection):
    playing = select(schema.tables.c.id).where(schema.tables.c.phase == "playing")
    return not connection.scalar(playing) and not connection.scalar(select(schema.jobs))


def every_acknowledged_move_is_stored_exactly_once(observed, stored):
    for move in observed.acknowledged:
        if (copies := stored.moves.get(move[:3], [])) != [move.cards]:
            yield f"{move} is stored as {copies}"
    for key, copies in stored.moves.items():
        if len(copies) > 1:
            yield f"{key} is stored {len(copies)} times"
    for table, log in stored.logs.items():
        if [row.seq for row in log] != list(range(1, len(log) + 1)):
            yield f"the log of {table} has a gap"


def no_stored_move_was_refused(observed, stored):
    for move in observed.refused_as_stale:
        if move[:3] in stored.moves:
            yield f"{move} was refused as stale"


def no_seat_saw_a_card_that_the_store_does_not_hold(observed, stored):
    for table, number, plays in observed.plays_seen:
        if not " ".join(stored.plays[table, number]).startswith(plays):
            yield f"hand {number} at {table} was seen to go {plays}"
    for table, number, seat, holding in observed.holdings_seen:
        if not holding <= stored.played_by[table, number, seat]:
            yield f"seat {seat} at {table} was shown {sorted(holding)} in hand {number}"


def every_game_has_ended(_, stored):
    for table, row in stored.tables.items():
        scores = [json.loads(event.data) for event in stored.logs[table] if event.kind == "scored"]
        if row.phase != "over" or not (scores and scores[-1]["winners"]):
            yield f"{table} is not over"


def every_record_passes_begum_check(_, stored):
    for hand in stored.plays.keys() | stored.records.keys():
        record = json.loads(stored.records.get(hand, "{}"))
        if record.get("plays") != stored.plays[hand] or "proof" not in record:
            yield f"the record of {hand} is missing, has no proof, or is not what the log says"
    checked = subprocess.run(
        [sys.executable, "-m", "begum", "check", "--json", "-"],
        input="\n".join(stored.records.values()),
        capture_output=True,
        text=True,
    )
    for hand, verdict in zip(stored.records, checked.stdout.splitlines(), strict=True):
        if "points" not in json.loads(verdict):
            yield f"{hand}: {verdict}"


def every_rating_was_applied_once(_, stored):
    played = [row for row in stored.seats if row.table_id in stored.tables]
    for person, games in Counter(row.person_id for row in played).items():
        if (tallied := stored.games_tallied.get(person)) != games:
            yield f"{person} played {games} games, and {tallied} are tallied"
    for account in stored.accounts:
        person = account.person_id
        games = sum(row.person_id == person and stored.tables[row.table_id].rated for row in played)
        steps = [
            row for row in stored.results if row.person_id == person and row.rating is not None
        ]
        if not games == len(steps) == account.rated_games:
            yield f"{person} has {games} games, {len(steps)} ratings, {account.rated_games} counted"
        # Each step starts where another ended, from a newcomer's rating to today's.
        starts = [*(step.rating_before for step in steps), ratings.shown(account.mu)]
        ends = [*(step.rating for step in steps), ratings.shown(ratings.NEWCOMER.mu)]
        if sorted(starts) != sorted(ends):
            yield f"the ratings of {person} do not form one chain"


def no_answer_was_unexpected(observed, _):
    yield from observed.unexpected


CHECKS = (
    every_acknowledged_move_is_stored_exactly_once,
    no_stored_move_was_refused,
    no_seat_saw_a_card_that_the_store_does_not_hold,
    every_game_has_ended,
    every_record_passes_begum_check,
    every_rating_was_applied_once,
    duplicate_checks.every_daily_result_counts_once,
    duplicate_checks.every_tournament_result_counts_once,
    duplicate_checks.all_who_are_compared_had_the_same_cards,
    no_answer_was_unexpected,
)


def longest_wait_for_a_bot(observed, stored):
    """In seconds, at any table, leaving out the waits that PostgreSQL was down for."""
    return max(
        row.at - before.at
        for log in stored.logs.values()
        for before, row in pairwise(log)
        if row.kind == "moved" and json.loads(row.data)["by"] == "bot"
        if not any(
            before.at < until and since < row.at for since, until in observed.database_outages
        )
    )
