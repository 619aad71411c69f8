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
