"""Each reason's sentence. The terminal prints it in English, and the pages get it translated."""

from collections.abc import Iterable

from begum.coach.results import Reason


def t(text: str) -> tuple[str]:
    """Mark a sentence for `scripts/translations`."""
    return (text,)


def tn(one: str, many: str) -> tuple[str, str]:
    """Mark a sentence whose form depends on the reason's `points`, which fill {n}."""
    return one, many


# {name} is the player in the reason's `seat`.
SENTENCES: dict[str, tuple[str, ...]] = {
    "only_card": t("This is the only card that you may play."),
    "unguarded_spade": t("Too few low spades guard your {card}."),
    "high_hearts": t("This gives away your highest hearts."),
    "makes_void": t("This leaves you without {suit}."),
    "stops_moon": t("{name} has every point so far, and this stops the moon."),
    "moon_threat": t("{name} has every point so far, and may shoot the moon."),
    "own_moon": t("Every point so far is on your side, and nobody can beat this card."),
    "keeps_game_going": t(
        "The {card} could put {name} over the target and end the game while you are behind."
    ),
    "takes_jack": t("This is sure to take the jack of diamonds."),
    "spares_partner": t("Your partner is taking this trick, and this adds no points to it."),
    "sheds_penalty": t("This gets rid of the {card} on a trick that you cannot take."),
    "ducks_points": tn(
        "This stays out of a trick that holds {n} point.",
        "This stays out of a trick that holds {n} points.",
    ),
    "stays_under_queen": t("The queen is still out, and your {card} could catch her."),
    "sheds_catcher": t(
        "The queen is still out, and this is a safe moment to get rid of the {card}."
    ),
    "keeps_queen_back": t("The queen could take this trick herself, so keep her back."),
    "dead_suit": t("Nobody else has {suit}, so leading them takes the trick."),
    "void_behind": t("{name} has no {suit}, and could throw points on the trick."),
    "free_trick": t("You play last and the trick has no points, so a high card goes for free."),
    "smokes_queen": t("You have no high spade, so leading spades can only force the queen out."),
    "safe_lead": t("Someone has to beat this card, so you lose the lead."),
    "sheds_heart": t("This gets rid of the {card}, your highest heart."),
    "highest_duck": t("This is your highest card that cannot take the trick."),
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
    if "seat" in reason:
        facts["name"] = f"seat {reason['seat']}"
    points = reason.get("points")
    sentence = SENTENCES[reason["code"]][0 if points == 1 else -1].format(n=points, **facts)
    return sentence[0].upper() + sentence[1:]


def with_pips(cards: Iterable[str]) -> str:
    """Write cards as people read them: `Q♠ 10♥`."""
    return " ".join(cards).translate(_PIPS)
