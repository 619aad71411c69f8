"""Seeded hands and positions for tests of the bots and the coach."""

from random import Random

from hypothesis import strategies as st

from begum.bots.arena.match import Match
from begum.bots.arena.referee import Referee
from begum.rules import STANDARD, Hand, Position, Rules


@st.composite
def rule_sets(draw):
    players = draw(st.sampled_from([4, 4, 3, 5]))
    return Rules(
        players=players,
        teams=players == 4 and draw(st.booleans()),
        opening=draw(st.sampled_from(["lowest_club", "any_club"])),
        points_on_first_trick=draw(st.booleans()),
        must_break_hearts=draw(st.booleans()),
        queen_breaks_hearts=draw(st.booleans()),
        hearts_instead_of_queen=draw(st.booleans()),
        scoring=draw(st.sampled_from(["standard", "spot", "black_maria"])),
        jack_of_diamonds=draw(st.booleans()),
        no_tricks_bonus=draw(st.booleans()),
        moon=draw(st.sampled_from(["add", "subtract", "auto", "off"])),
        target=draw(st.sampled_from([100, 25])),
        exact_target_halves=draw(st.booleans()),
    )


def played_hand(seed, rules=STANDARD, player="easy", opponent="random"):
    """The record of a finished hand."""
    return Referee(Match(player, opponent, rules, seed, 1)).play_round(seed % 12).hands[0].record


def moments(record):
    """Each decision of a record: the whole hand as it stood, and the deciding seat's position."""
    whole = record.hand
    hand = Hand.deal(whole.dealt, whole.direction, whole.rules)
    for seat in whole.rules.seats:
        if hand.must_pass(seat):
            yield hand, Position.of(hand, seat, record.number, record.totals)
            hand = hand.pass_cards(seat, whole.passed[seat])
    for card in whole.plays:
        yield hand, Position.of(hand, hand.turn, record.number, record.totals)
        hand = hand.play(card)


def totals_near_the_end(seed, rules):
    chance = Random(seed)
    totals = [chance.randrange(rules.target * 2 // 3, rules.target) for _ in rules.seats]
    return tuple(totals[rules.side(seat)[0]] for seat in rules.seats)
