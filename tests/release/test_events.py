"""What the first release stored must open in every later one. Never edit the sample."""

import json
from pathlib import Path

from begum import Record
from begum.rules import names
from begum.table import Table
from begum.table.events import read_event


def test_a_log_in_the_first_format_replays_to_the_same_game():
    table = Table("0123456789")
    for line in (Path(__file__).parent / "first/events.jsonl").read_text().splitlines():
        at, kind, version, fields = json.loads(line)
        table = read_event(kind, version, fields).happen(table, at)
    assert table.people == ("north", "fifth", None, "west", None)
    assert (table.seq, table.number, table.totals) == (93, 2, (21, 3, 2, 0, 0))
    assert " ".join(names(table.hand.plays)) == "3C 6C 9C 9D QC JC 5C"
    assert " ".join(names(table.hand.holdings[0])) == "QD AD 5H 8H 9H JH KH AH TS"
    assert Record.parse(table.previous.record.to_json()).proof
