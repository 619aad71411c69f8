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


@pytest.mark.parametrize(
    "text",
    [
        f"Sunday game\n{PRETTY}\nWhat do you think?",
        f"Hand 1\n```json\n{PRETTY}\n```",
        f"```{LINE}```",
        f"[26/12/26, 8:37 pm] Asha: {LINE}",
        PRETTY.replace("\n  ]", ", // that is all\n  ]"),
        LINE.replace('"', "’"),
        LINE.replace('"plays"', "plays"),
        json.dumps(FIELDS | {"plays": "\n".join(FIELDS["plays"])}).replace("\\n", "\n")[:-1] + ",}",
        LINE.replace('"', "”").encode("cp1252"),
        LINE.replace('S"', '♠"').encode()[:-1] + ', "note": "café"}'.encode("cp1252"),
        (f"{' ' * 300_000}\n" + LINE.replace('S"', '♠"')).encode(),
        LINE.encode("utf-32-be"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_json_as_people_type_it_reads_the_same(text):
    data = text if isinstance(text, bytes) else text.encode()
    assert [entry.record or entry.error for entry in read_records(data)] == [GOOD]


def test_where_there_is_one_record_a_line_a_title_is_answered_like_any_line():
    assert outline(f"Sunday\n{LINE}\nbye") == [(1, "bad_record"), (2, "ok"), (3, "bad_record")]


@pytest.mark.parametrize("text", [LINE, PRETTY], ids=["line", "pretty"])
def test_a_record_that_is_cut_short_is_never_guessed_at(text):
    for end in range(1, len(text), 7):
        assert {code for _, code in outline(text[:end])} == {"bad_record"}
        assert outline(f"{text[:end]}\n{LINE}")[0] == (1, "bad_record")


TYPED = """
{
  "rules": {"target": 50},
  "deal": [
    "2C 5C 8C JC 2D 3D KD 3H AH 3S 5S 7S QS",
    "9C TC QC 4D 5D 6D QD AD 2H 9H KH 4S JS",
    "4C 6C AC TD JD 5H 6H TH JH 2S 6S KS AS",
    "3C 7C KC 7D 8D 9D 4H 7H 8H QH 8S 9S TS"
  ],
  "names": ["Asha", null, "Mira", "Dev"], "pass": "left",
  "passed": ["8C KD 7S", "TC KH JS",
    "AC JD TH", "9D QH 8S"],
  "tricks": [
    "2C 8C 6C 7C",
    ["4D", "TD",
     "8D", "9D"]
  ]
}"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("50", "5", 'Line 3: "target" must be'),
        ("KH 4S JS", "KH 4S", "Line 6: Player 2 is dealt 12 cards"),
        ("KS AS", "KS XX", 'Line 7: Cards of Mira: "XX" is not a card'),
        ('"left"', '"up"', "Line 10: The pass is"),
        ("AC JD TH", "AC JD 2C", "Line 12: Mira cannot pass 2C"),
        ("2C 8C 6C", "2C 4D 6C", "Line 14, trick 1: Player 2 may not play 4D"),
        ('"8D"', '"4H"', "Line 16, trick 2: Dev may not play 4H"),
        ("2C 8C 6C 7C", "2C 8C 6C", "Line 14, trick 1: A trick has 4 cards, and this one has 3"),
    ],
)
def test_a_fault_in_json_is_named_by_its_own_line_trick_and_player(old, new, message):
    (entry,) = read_records(TYPED.replace(old, new).encode())
    assert (entry.line, entry.error.message[: len(message)]) == (2, message)
