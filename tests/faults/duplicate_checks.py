"""Each result of the daily deals and of tournaments counts once, and is what the log says."""

import json
from collections import Counter, defaultdict

from begum.duplicate import scoring


def _events(stored, table, kind):
    return [json.loads(row.data) for row in stored.logs[table] if row.kind == kind]


def _points(stored, table):
    """By hand and seat."""
    return [scored["points"] for scored in _events(stored, table, "scored")]


def _of_kind(stored, kind):
    """The tables whose logs begin with this event, and the event."""
    return {table: event for table in stored.logs for event in _events(stored, table, kind)}


def every_daily_result_counts_once(observed, stored):
    tries = {row.table_id: row for row in stored.daily_tries}
    if odd := tries.keys() ^ _of_kind(stored, "day_set").keys():
        yield f"{sorted(odd)} are daily tables or tries, but not both"
    sums = defaultdict(lambda: [0] * 5)
    for table, row in tries.items():
        hands = [points[0] for points in _points(stored, table)]
        counted = [row.hand_1, row.hand_2, row.hand_3, row.hand_4]
        told = observed.daily_points.get(table)
        if not hands == counted == told or row.points != sum(hands):
            yield f"{table} took {hands}, is counted as {counted}, and was told {told}"
        if row.ranked:
            key = row.date, sum(hands)
            sums[key] = [sum(pair) for pair in zip(sums[key], [1, *hands], strict=False)]
    tallies = {(row.date, row.points): list(row[2:]) for row in stored.daily_tallies}
    for key in sums.keys() | tallies.keys():
        if sums.get(key) != tallies.get(key):
            yield f"{key} is tallied as {tallies.get(key)}, and the logs give {sums.get(key)}"


def every_tournament_result_counts_once(observed, stored):
    rounds = defaultdict(list)
    for table, event in _of_kind(stored, "round_set").items():
        rounds[event["tournament"], event["number"]].append(table)
    counted = {row.table_id: json.loads(row.points or "null") for row in stored.tournament_tables}
    if counted != {table: _points(stored, table) for each in rounds.values() for table in each}:
        yield "the tables that are counted, or their points, are not those of the logs"
    for code, view in observed.tournaments.items():
        told = {row["id"]: row["rounds"] for row in view["standings"]}
        if view["phase"] != "over" or not told:
            yield f"{code} did not end with standings"
        for number in range(1, view["rounds"] + 1):
            scores = list(_scores(stored, rounds[code, number]))
            if Counter(person for person, _ in scores) != Counter(told.keys()):
                yield f"round {number} of {code} did not seat each player once"
            elif any(told[person][number - 1] != score for person, score in scores):
                yield f"round {number} of {code} gives {scores}, and the standings were {told}"


def _scores(stored, tables):
    by_table = scoring.scores([_points(stored, table) for table in tables])
    for table, deals in zip(tables, by_table, strict=True):
        for seated in _events(stored, table, "seated"):
            yield seated["person"], float(round(sum(deal[seated["seat"]] for deal in deals), 2))


def all_who_are_compared_had_the_same_cards(_, stored):
    deals = defaultdict(set)
    for table, row in stored.tables.items():
        if row.belongs_to:
            deals[row.belongs_to].add(json.dumps(_events(stored, table, "dealt")))
    for belongs_to, versions in deals.items():
        if len(versions) > 1:
            yield f"{belongs_to} was dealt in {len(versions)} ways"
