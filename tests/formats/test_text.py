"""A hand as text: there and back, as people type it, and when it is wrong."""

import os
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from begum.formats.records import MOST_LINES, read_records
from begum.formats.text.writing import Language, write_hand
from begum.rules import PRESETS, Hand, Proof, Record
from begum.rules.errors import facts_of
from begum.web.errors import STATUS
from tests.harness.hands import random_hand, rule_sets, seeds

EXAMPLES = int(os.environ.get("BEGUM_TYPED_HANDS", "150"))

TEXT = """\
Hand 1, pass left
Asha: 2C 5C 8C JC 2D 3D KD 3H AH 3S 5S 7S QS
Ravi: 9C 10C QC 4D 5D 6D QD AD 2H 9H KH 4S JS
Mira: 4C 6C AC 10D JD 5H 6H 10H JH 2S 6S KS AS
Dev: 3C 7C KC 7D 8D 9D 4H 7H 8H QH 8S 9S 10S
Asha passed 8C KD 7S
Ravi passed 10C KH JS
Mira passed AC JD 10H
Dev passed 9D QH 8S
Trick 1: 2C 8C 6C 7C
Trick 2: 4D 10D 8D 9D
Trick 3: 2S 9S
"""
HAND = Record.parse(
    {
        "number": 1,
        "deal": dict(line.split(": ") for line in TEXT.splitlines()[1:5]),
        "passed": ["8C KD 7S", "TC KH JS", "AC JD TH", "9D QH 8S"],
        "plays": "2C 8C 6C 7C 4D TD 8D 9D 2S 9S",
    }
)
ASHAS = TEXT.splitlines()[1]


def read(text):
    return list(read_records(text if isinstance(text, bytes) else text.encode()))


def records(text):
    return [entry.record or entry.error.message for entry in read(text)]


def changed(*swaps):
    text = TEXT
    for old, new in zip(swaps[::2], swaps[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def each_line(pattern):
    return "".join(pattern.format(line) for line in TEXT.splitlines())


WORDS = (
    "Hand|Trick|Rules|Totals|Proof|Player|me|(me)|I|passed|pass|left|to|omnibus|QS|2|1|♠|a|Asha|"
    'asha|दौर|चाल|ने|को|दिए|मैं|खिलाड़ी|नियम|:|,|"|“|\\|#|//|{|[|]|*|_|>|-|```|(|)|[1/2/26, 8:37]'
)
soup = st.lists(st.sampled_from([*WORDS.split("|"), " ", " ", " "]), max_size=5).map("".join)
tokens = st.text("abcdefSEDQ0123456789", min_size=1, max_size=8) | st.sampled_from(["seed", "QS"])


@st.composite
def any_record(draw):
    rules, number = draw(rule_sets), draw(st.none() | st.integers(1, 10**9 - 1))
    direction = rules.direction(number or draw(st.integers(1, 4)))
    hand = random_hand(draw(seeds), rules, direction, draw(st.none() | st.integers(0, 51)))
    proof = draw(st.none() | st.builds(Proof, tokens, st.lists(tokens, max_size=3).map(tuple)))
    if proof:
        plays, hand = len(hand.plays), Hand.deal(proof.deal(rules), direction, rules)
        for seat in filter(hand.must_pass, rules.seats):
            hand = hand.pass_cards(seat, hand.dealt[seat][:3])
        for _ in range(plays):
            hand = hand.play(hand.legal_plays()[-1])
    sides = [draw(st.integers(-500, 1000)) for _ in rules.seats]
    totals = tuple(sides[rules.side(seat)[0]] for seat in rules.seats)
    names = tuple(draw(st.none() | soup | st.text(max_size=30)) for _ in rules.seats)
    seat = draw(st.none() | st.sampled_from(rules.seats))
    return Record(hand, number, totals, proof, names, seat)


def test_a_hand_is_written_as_the_docs_have_it():
    assert write_hand(HAND) == TEXT
    assert records(TEXT) == [HAND]


@settings(max_examples=EXAMPLES)
@given(any_record(), st.sampled_from(Language))
@example(replace(HAND, names=("Asha", "Asha", "asha", "Player 1"), seat=1), Language.ENGLISH)
@example(replace(HAND, names=("Player 2", None, "me", "Trick 1"), seat=0), Language.ENGLISH)
@example(replace(HAND, names=("Ã©", "Rules", "Hand 2", "कोई ने")), Language.HINDI)
def test_any_record_goes_to_text_and_back_unchanged(record, language):
    text = write_hand(record, language)
    assert records(text + text) == [record, record]


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.replace("\n", "\r").encode("utf-16-le"),
        TEXT.replace(" ", "\u00a0").encode("cp1252"),
        TEXT.replace("S ", "♠ ").encode() + "caf\xe9 on Sunday".encode("cp1252"),
        f"Sunday game\nDate: 26/12/2026\n\n```text\n{TEXT}```\nWhy did I lose the queen?",
        f"Round 2\n```{TEXT.strip()}```",
        each_line("[26/12/26, 8:37 pm] Dev Rao: {}\n[8:38 pm, 26/12/2026] Mira: nice!\n"),
        each_line("26/12/2026, 20:37 - +91 98765 43210: {}\n"),
        each_line("> {}\n>\n"),
        each_line("  - {}.\t\n\n"),
        each_line("\u200e{}\u200e\n"),
        changed("Hand 1, pass left", "## HAND #1 - Pass: Left", "Asha:", "**Asha:**"),
        changed("Hand 1, pass left", "Hand 1 (pass left)"),
        changed("Hand 1, pass left", "hand 1\nPassing to the left", "Asha passed", "asha passes:"),
        changed("Hand 1, pass left", "दौर १, बायें", "passed", "ने दिए", "Trick", "चाल"),
        changed("Asha passed 8C KD 7S", "Asha ने Ravi को 8C KD 7S दिए।", "pass left", "पास बाएँ"),
        changed("8C KD 7S", "the eight of clubs, king of diamonds and seven of spades to Ravi"),
        changed("2S 9S\n", "हुकुम की दुक्की, हुकुम का नहला\n"),
        changed(ASHAS, "Asha: ♠ Q 7 5 3 ♥ A 3 ♦ K 3 2 ♣ J 8 5 2"),
        changed(ASHAS, "Asha:\n♠ Q753\n♥ A3\n♦ K32\n♣ J852"),
        changed(ASHAS, "Asha - 2♣️5♣️8♣️J♣️ 2♦️3♦️K♦️ 3❤️A❤️ 3♠️5♠️7♠️Q♠️"),
        changed("KD 3H AH", "KD\n3H AH"),
        changed(" passed", ":", "Asha: 8C", "Passes:\nAsha: 8C"),
        changed("Trick 1:", "Tricks:\n1.", "Trick 2:", "2)", "Trick 3:", "T3:"),
        changed("Trick 1: ", "", "Trick 2: ", "", "Trick 3: ", ""),
        changed("Trick 1:", "Plays:", "\nTrick 2:", " /", "\nTrick 3:", " /"),
        changed("6C 7C\n", "6C 7C (Ravi takes it with the 8C)\n# 2C 3C 4C would be funny\n"),
        TEXT + "Trick 4:\nPoints: 0 0 0 0\n",
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_a_hand_as_people_type_paste_or_save_it_reads_the_same(text):
    assert records(text) == [HAND]


@pytest.mark.parametrize(
    "lines",
    [
        "Rules: omnibus\nTotals: 90 40 7 -8",
        "rule: Jack of Diamonds.\nTotls: 90, 40, 7, −8",
        "नियम: ईंट का गुलाम\nकुल: ९० ४० ७ -८",
        "jack_of_diamonds: yes\nTotals: Dev -8, ravi: 40, Asha 90, Mira 7",
    ],
)
def test_rules_and_totals_are_read_as_typed(lines):
    (record,) = records(changed("left\n", f"left\n{lines}\n"))
    assert (record.hand.rules, record.totals) == (PRESETS["omnibus"], (90, 40, 7, -8))


def test_rules_above_the_first_hand_hold_for_each_that_has_none_of_its_own():
    quick = changed("left\n", "left\nRules: quick\n")
    found = records(f"Rules: omnibus\n{TEXT}{quick}{TEXT}")
    games = [PRESETS[name] for name in ("omnibus", "quick", "omnibus")]
    assert [record.hand.rules for record in found] == games


def test_the_number_of_players_is_seen_from_the_deal():
    record = Record(random_hand(1, PRESETS["three_players"], plays=4), None, (0, 0, 0))
    assert records(write_hand(record).replace("Rules: players 3\n", "")) == [record]


def test_me_is_a_seat_and_no_name():
    (record,) = records(changed("Ravi:", "Me:", "Ravi passed", "I passed"))
    assert (record.names, record.seat) == (("Asha", None, "Mira", "Dev"), 1)


@pytest.mark.parametrize(
    ("swap", "code", "message"),
    [
        (("4D 10D", "4D 5H"), "must_follow_suit", "Line 12, trick 2: Mira may not play 5H"),
        (("2S 9S\n", "2S 9\n"), "bad_card", 'Line 13, trick 3: Cards of Dev: "9" is not a card'),
        (("10D 8D 9D", "10D 8D"), "bad_record", "Line 12, trick 2: A trick has 4 cards"),
        (("Trick 2: 4D 10D 8D 9D\n", ""), "bad_record", "Line 12: This is trick 3, but trick 2"),
        (("Trick 3", "Trik 3"), "bad_record", 'Line 13: "Trik 3" is not understood'),
        (("KH 4S JS", "KH 4S"), "bad_deal", "Line 4: Ravi is dealt 12 cards"),
        (("KH 4S JS", "KH 4S QS"), "bad_deal", "Line 4: QS is dealt twice (Asha and Ravi)"),
        ((f"{ASHAS}\n", "", "Asha passed 8C KD 7S\n", ""), "bad_deal", "Line 2: The deal has"),
        (("Mira passed AC", "Mira passed 2C"), "bad_pass", "Line 9: Mira cannot pass 2C"),
        (("Mira passed", "Meera passed"), "bad_pass", 'Line 9: "Meera" passes cards, but'),
        (("Mira passed AC JD 10H\n", ""), "bad_pass", "Line 5: Mira must pass 3 cards, not 0"),
        (("pass left", "pass right"), "bad_pass", "Line 2: The pass in hand 1 is left"),
        (("pass left", "pass lfet"), "bad_pass", "Line 2: The pass is left, right"),
        (("left\n", "left\nRules: omnibs\n"), "bad_rules", 'Line 3: There is no rule "omnibs"'),
        (("left\n", "left\nRules: target 5\n"), "bad_rules", 'Line 3: "target" must be'),
        (("left\n", "left\nTotals: 1 2 3\n"), "bad_record", 'Line 3: "totals" must be 4'),
        (("left\n", "left\nScore: 1 2 3 4\n"), "bad_record", 'Line 3: "Score: 1 2 3 4" is not'),
        (("2S 9S\n", "2S 9S\nTotals: 1 2 3 4\n"), "bad_record", "Line 14: Rules, and the totals"),
        (("2S 9S\n", "2S 9S\nProof: seed abc\n"), "bad_proof", "Line 14: The proof's seed"),
        (("left\n", "left\n" + "la\n" * MOST_LINES), "bad_record", "Line 2: A hand takes at most"),
    ],
)
def test_a_fault_is_named_by_line_trick_and_player_and_reading_goes_on(swap, code, message):
    bad, good = read(f"\n{changed(*swap)}{TEXT}")
    assert (bad.line, bad.error.code, bad.error.message[: len(message)]) == (2, code, message)
    assert good.record == HAND


edits = st.lists(
    st.tuples(
        st.integers(0, len(TEXT)), st.integers(0, 60), soup | st.text(max_size=4) | st.just("\n")
    ),
    min_size=1,
    max_size=5,
)


@settings(max_examples=EXAMPLES)
@given(edits, st.sampled_from(Language))
def test_a_damaged_hand_gives_a_record_or_a_clear_refusal(edits, language):
    text = write_hand(replace(HAND, totals=(1, 2, 3, 4), seat=2), language)
    for at, cut, added in edits:
        text = text[:at] + added + text[at + cut % 7 * (cut // 7) :]
    for entry in read(text):
        if error := entry.error:
            line = facts_of(error)["line"]
            assert error.code in STATUS
            assert error.message.startswith(f"Line {line}")
            assert 1 <= line <= len(text.splitlines())
            assert len(error.message) < 1000
        else:
            assert records(write_hand(entry.record)) == [entry.record]


def test_a_hand_that_is_cut_anywhere_never_gives_other_cards():
    for end in range(len(TEXT)):
        for entry in read(TEXT[:end]):
            if hand := entry.record and entry.record.hand:
                assert (hand.dealt, hand.passed) == (HAND.hand.dealt, HAND.hand.passed)
                assert hand.plays == HAND.hand.plays[: len(hand.plays)]
