import pytest

from begum import Direction, Hand, Record, RuleError
from begum.rules import STANDARD, Proof
from tests.harness.hands import random_hand

GOOD = Record(random_hand(1, direction=Direction.LEFT), 1, (0, 0, 0, 0))
FIELDS = GOOD.to_json()
PROOF = Proof("ab" * 32, ("01" * 16, "02" * 16))
PROVED = Record(Hand.deal(PROOF.deal(STANDARD)), 4, (0, 0, 0, 0), PROOF).to_json()


def fault(fields):
    with pytest.raises(RuleError) as error:
        Record.parse(fields)
    return error.value.code


def test_the_first_fault_is_reported_in_the_order_rules_deal_pass_proof_plays():
    faults = {"rules": {"x": 1}, "deal": [], "passed": [], "proof": {}, "plays": ["AS"]}
    codes = [fault(FIELDS | dict(list(faults.items())[start:])) for start in range(5)]
    assert codes[:4] == ["bad_rules", "bad_deal", "bad_pass", "bad_proof"]
    assert codes[4] in ("card_not_held", "must_lead_lowest_club")


def test_a_pass_that_the_hands_number_does_not_call_for_is_refused():
    assert fault(FIELDS | {"number": 2}) == "bad_pass"
    assert fault(FIELDS | {"number": None, "rules": {"passing": "right"}}) == "bad_pass"


def test_a_faulty_play_is_named_by_its_index():
    for plays, at in ([*FIELDS["plays"][:5], "ZZ"], 5), ([*FIELDS["plays"], "2C"], 52):
        with pytest.raises(RuleError) as error:
            Record.parse(FIELDS | {"plays": plays})
        assert error.value.at == at


def test_a_proof_gives_its_deal_whatever_the_order_of_its_values():
    proof = PROVED["proof"] | {"values": PROVED["proof"]["values"][::-1]}
    assert Record.parse(PROVED | {"proof": proof}).hand.dealt == PROOF.deal(STANDARD)


@pytest.mark.parametrize(
    "tampering",
    [
        {"proof": PROVED["proof"] | {"seed": "cd" * 32}},
        {"proof": Proof("cd" * 32, PROOF.values).to_json()},
        {"proof": PROVED["proof"] | {"values": ["01" * 16]}},
        {"proof": PROVED["proof"] | {"version": 2}},
        {"proof": "seed"},
        {"deal": PROVED["deal"][::-1]},
    ],
)
def test_a_tampered_proof_or_deal_is_caught(tampering):
    assert fault(PROVED | tampering) == "bad_proof"


OMNIBUS = Record.parse(FIELDS | {"rules": {"jack_of_diamonds": True}, "totals": [9, 4, 7, 8]})
TRICKS = [FIELDS["plays"][at : at + 4] for at in range(0, 52, 4)]


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("plays", {"Plays": FIELDS["plays"]}),
        ("plays", {"plyas": FIELDS["plays"]}),
        ("plays", {"tricks": TRICKS}),
        ("plays", {"plays": [], "tricks": [" ".join(trick) for trick in TRICKS]}),
        ("rules", {"rule": {"jack_of_diamonds": True}}),
        ("rules", {"rules": "Omnibus"}),
        ("rules", {"jack_of_diamonds": True}),
        ("rules", {"rules": {"target": 100}, "Jack of diamond": True}),
        ("totals", {"total": [9, 4, 7, 8]}),
        ("totals", {"Totals ": "9, 4, 7, 8"}),
        ("number", {"nubmer": 1}),
        ("passed", {"passes": FIELDS["passed"]}),
        ("pass", {"pass": "बाएँ"}),
    ],
)
def test_a_key_that_is_nearly_a_missing_one_is_read(key, typed):
    fields = OMNIBUS.to_json()
    del fields[key]
    assert Record.parse(fields | typed) == OMNIBUS


@pytest.mark.parametrize(
    "typed",
    [
        {"total": 26},
        {"rule": "no cheating"},
        {"Rules": {"jack": True}},
        {"tricks": 13},
        {"tricks": TRICKS, "Plays": "2C"},
        {"rules": {"target": 50}, "Target": 60},
    ],
)
def test_such_a_key_is_refused_by_name_if_it_cannot_be_read(typed):
    with pytest.raises(RuleError, match=f'"{list(typed)[-1]}"'):
        Record.parse({key: FIELDS[key] for key in ("pass", "deal", "passed")} | typed)


def test_other_fields_are_ignored_as_are_names_and_a_seat_that_do_not_fit():
    bare = {key: FIELDS[key] for key in ("pass", "deal", "passed")}
    others = {"roles": ["a"], "played": "on Sunday", "hand": 3, "player": 3, "moon": [], "date": 1}
    others |= {"players": "us", "target": "far", "names": ["Asha"], "seat": "north", "name": "x"}
    assert Record.parse(bare | others) == Record.parse(bare)
    assert Record.parse(FIELDS | {"tricks": [3, 4, 5, 1], "total": 26}) == GOOD


def test_a_deal_and_its_passes_may_stand_under_the_players_names():
    players = ("Asha", "रवि", "Mira", "Dev")
    deal, passed = (list(zip(players, FIELDS[key], strict=True)) for key in ("deal", "passed"))
    record = Record.parse(FIELDS | {"deal": dict(deal), "passed": dict(passed[::-1])})
    assert (record.hand, record.names) == (GOOD.hand, players)
    assert Record.parse(record.to_json()) == record
    assert fault(FIELDS | {"deal": dict(deal), "passed": {"Zoya": "2C"}}) == "bad_pass"
