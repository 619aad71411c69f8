import pickle
import re
from pathlib import Path

import pytest

from begum import Card, RuleError, Suit
from begum.rules import DECK, parse_cards
from begum.web.languages import languages


def test_every_card_prints_as_it_is_read():
    assert len({str(card) for card in DECK}) == 52
    assert all(Card.parse(str(card)) is card for card in DECK)
    assert f"{Card.parse('QS')}" == "QS"


def test_the_ace_is_high_and_the_two_is_low():
    assert [card.rank for card in parse_cards("2H TH KH AH")] == [2, 10, 13, 14]
    assert Card.of(14, Suit.SPADES) == max(DECK)


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("qs", "QS"),
        (" Q♠ ", "QS"),
        ("♠Q", "QS"),
        ("Q♠\ufe0f", "QS"),
        ("♠\ufe0fq", "QS"),
        ("10h", "TH"),
        ("♥10", "TH"),
        ("१०♥", "TH"),
        ("ＱＳ", "QS"),
        ("1 0 h", "TH"),
        ("Queen of Spades", "QS"),
        ("हुकुम की बेगम", "QS"),
        ("चिडी 10", "TC"),
    ],
)
def test_a_card_is_read_as_people_type_it(typed, card):
    assert str(Card.parse(typed)) == card


@pytest.mark.parametrize("typed", ["", "Q", "1S", "11H", "QX", "SS", "QSS", 12, None, "Q" * 10**6])
def test_anything_else_is_a_bad_card_with_a_short_message(typed):
    with pytest.raises(RuleError) as refusal:
        Card.parse(typed)
    assert refusal.value.code == "bad_card"
    assert len(refusal.value.message) < 120


def test_a_list_may_be_one_string_with_spaces_or_commas():
    assert parse_cards("2C, 9c  Q♠,") == parse_cards(["2C", "9C", "QS"])


@pytest.mark.parametrize(
    "typed",
    [
        "♠ 2 10 ♥ A ♦ - ♣ K",
        "♠2 10 ♥A ♣K",
        "2 ♠, 10 ♠, A ♥, K ♣",
        "2 10 ♠ A ♥ K ♣",
        "♠2 10♠ ♥A kc",
        "S: 2T H: A C: K",
        "हुकुम की दुक्की, 10 ♠ / ace of hearts | चिड़ी बादशाह",
    ],
)
def test_a_suit_may_head_or_follow_its_ranks(typed):
    assert parse_cards(typed) == parse_cards("2S TS AH KC")


@pytest.mark.parametrize("typed", ["QS 7", "QS ♥", "♠ Q 7 ♥", "Q 7", "queen of", "QS of"])
def test_a_rank_or_suit_left_over_is_never_dropped(typed):
    with pytest.raises(RuleError):
        parse_cards(typed)


def test_every_cards_name_on_the_pages_is_read_in_each_language():
    source = (Path(__file__).parents[2] / "client/lib/card-names.js").read_text()
    named = re.findall(r'(\w\w)"?: t\("(\w+ of \w+)"\)', source)
    assert len(named) == 52
    for language in (languages()["en"], languages()["hi"]):
        spoken = " ".join(language.t(name) for _, name in named)
        assert parse_cards(spoken) == parse_cards([card for card, _ in named])


def test_the_two_of_clubs_is_not_false():
    assert Card.parse("2C")


def test_cards_and_refusals_cross_to_other_processes():
    assert pickle.loads(pickle.dumps(DECK[7])) is DECK[7]
    assert pickle.loads(pickle.dumps(RuleError("bad_card", "No.", 3))).at == 3
