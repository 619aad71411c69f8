"""Reasons in English, for the terminal. The pages word the same codes in each language."""

from collections.abc import Iterable

from begum.coach.results import Reason

SENTENCES = {
    "only_card": "This is the only card that you may play.",
    "unguarded_spade": "Too few low spades ({guards}) guard your {card}.",
    "high_hearts": "This gives away your highest hearts.",
    "makes_void": "This leaves you without {suit}.",
    "stops_moon": "Seat {seat} has every point so far, and this stops the moon.",
    "moon_threat": "Seat {seat} has every point so far, and may shoot the moon.",
    "own_moon": "Your side has every point so far, and nobody can beat this card.",
    "keeps_game_going": (
        "The {card} could put seat {seat} over the target and end the game while you are behind."
    ),
    "takes_jack": "This is sure to take the jack of diamonds.",
    "spares_partner": "Your partner is taking this trick, and this adds no points to it.",
    "sheds_penalty": "This gets rid of the {card} on a trick that you cannot take.",
    "ducks_points": "This stays out of a trick that holds {points}.",
    "stays_under_queen": "The queen is still out, and your {card} could catch her.",
    "sheds_catcher": "The queen is still out, and this is a safe moment to be rid of the {card}.",
    "keeps_queen_back": "The queen could take this trick herself, so keep her back.",
    "dead_suit": "Nobody else has {suit}, so leading them takes the trick.",
    "void_behind": "Seat {seat} has no {suit}, and could throw points on the trick.",
    "free_trick": "You play last and the trick has no points, so a high card goes for free.",
    "smokes_queen": "You have no high spade, so leading spades can only force the queen out.",
    "safe_lead": "Someone has to beat this card, so you lose the lead.",
    "sheds_heart": "This gets rid of the {card}, your highest heart.",
    "highest_duck": "This is your highest card that cannot take the trick.",
}

_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_PIPS = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})


def in_english(reason: Reason) -> str:
    """Return a reason as one sentence."""
    facts: dict[str, object] = dict(reason)
    if "card" in reason:
        facts["card"] = with_pips([reason["card"]])
    if "suit" in reason:
        facts["suit"] = _SUITS[reason["suit"]]
    if "points" in reason:
        facts["points"] = f"{reason['points']} {'point' if reason['points'] == 1 else 'points'}"
    return SENTENCES[reason["code"]].format_map(facts)


def with_pips(cards: Iterable[str]) -> str:
    """Write cards as people read them: `Q♠ 10♥`."""
    return " ".join(cards).translate(_PIPS)
