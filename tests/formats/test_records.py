import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from begum import Direction, Record
from begum.formats.json_text import LONGEST_RECORD
from begum.formats.records import read_records
from tests.harness.hands import random_hand

GOOD = Record(random_hand(1, direction=Direction.LEFT), 1, (0, 0, 0, 0))
FIELDS = GOOD.to_json()
LINE = json.dumps(FIELDS)
PRETTY = json.dumps(FIELDS, indent=2)

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just("QS"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=6,
)


def outline(text):
    entries = read_records(text if isinstance(text, bytes) else text.encode())
    return [(entry.line, entry.error.code if entry.error else "ok") for entry in entries]


@given(st.sampled_from([*FIELDS, "proof"]), json_values)
def test_any_value_in_any_field_gives_a_record_or_a_refusal(key, value):
    (entry,) = read_records(json.dumps(FIELDS | {key: value}).encode())
    assert entry.record or entry.error.message.isprintable()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "text",
    [
        f"{LINE}\n{LINE}",
        f"\r\n{LINE}\r\n\r\n  {LINE}  \r\n",
        f"{LINE}\r{LINE}\r",
        f"{PRETTY}\n{PRETTY}\n",
        json.dumps([FIELDS, FIELDS], indent=4),
        json.dumps([FIELDS, FIELDS]),
        f"{LINE}\n\ufeff{LINE}",
        f"{LINE}\n" + LINE.replace('"plays"', "“plays”").replace("TH", "10h").replace("QS", "♠Q"),
    ],
    ids=["lines", "crlf", "cr", "pretty", "pretty array", "array", "joined files", "typed"],
)
def test_a_file_as_people_save_it_reads_the_same_as_a_clean_one(text, encoding):
    assert [entry.record for entry in read_records(text.encode(encoding))] == [GOOD, GOOD]


@pytest.mark.parametrize(
    "bad",
    ["nonsense", LINE[:80], "[1, 2]", "42 is no record", "{}", "[" * 9999, "1" * 9999, "null"],
    ids=lambda text: text[:12],
)
def test_a_line_that_is_no_record_is_named_and_reading_goes_on(bad):
    assert outline(f"{LINE}\n\n{bad}\n{LINE}") == [(1, "ok"), (3, "bad_record"), (4, "ok")]


def test_a_broken_pretty_record_is_one_fault_with_its_place():
    broken = PRETTY.replace('"left",', '"left"')
    first, second = read_records(f"{broken}\n{PRETTY}".encode())
    assert "line 11" in first.error.message
    assert second.record == GOOD


def test_a_broken_record_in_an_array_spares_the_others():
    text = json.dumps([FIELDS, FIELDS | {"number": "?"}, FIELDS], indent=2).replace('"?"', "?")
    assert [code for _, code in outline(text)] == ["ok", "bad_record", "ok"]


def test_a_record_past_the_limit_of_size_is_refused():
    (entry,) = read_records(json.dumps(FIELDS | {"about": "x" * LONGEST_RECORD}).encode())
    assert str(LONGEST_RECORD) in entry.error.message


@given(st.binary(max_size=200) | st.text('{}[]",:\n 1a', max_size=60).map(str.encode))
def test_any_bytes_give_only_refusals(data):
    assert all(code in ("bad_record", "bad_rules") for _, code in outline(data))
