"""A fixed hand, in which seat 0 meets each rule in turn."""

HOLDINGS = (
    "2C 4C 9C KC 4D 2H 5H 7H JH 3S 6S 8S QS",
    "7C TC JC 2D 5D TD KD 6H 9H AH 4S KS AS",
    "5C 6C QC 6D 7D 8D JD 4H TH KH 2S 9S JS",
    "3C 8C AC 3D 9D QD AD 3H 8H QH 5S 7S TS",
)
# Seat 0 opens, follows with its only diamond, drops the queen, ducks, and breaks hearts.
SCRIPT = "2C 7C QC AC  9D 4D KD 6D  TD JD 3D QS  5C 8C 4C TC  5D 8D AD JH"


def hand_after(plays=0, rules=None, script=SCRIPT):
    """Arguments for `Player.start_practice`: the fixed hand, with some plays made."""
    record = {
        "rules": rules or {},
        "pass": "none",
        "deal": [holding.split() for holding in HOLDINGS],
        "plays": script.split()[:plays],
    }
    return record, script
