"""Each sentence of an explanation. The terminal prints them, and the pages get them translated.

`client/features/reviews/reasons.js` puts them together just as `in_english` does.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from begum.coach.results import Contrast, Explanation, Hint, Verdict

MOON_IN_SIGHT = 0.25


def t(text: str) -> tuple[str]:
    """Mark a sentence for `scripts/translations`."""
    return (text,)


def tn(one: str, many: str) -> tuple[str, str]:
    """Mark a sentence whose form depends on {n}: its `points` or `count`."""
    return one, many


# {best} and {other} are the cards in which the two choices differ, {cards} is all of the best,
# and {name} is the player in `seat`. After a slash comes a variant of a code's sentence.
FACTS: dict[str, tuple[str, ...]] = {
    "only_card": t("This is the only card that you may play."),
    "level": t("There is little to choose between the {best} and the {other}."),
    "level/pass": t("Passing the {other} in place of the {best} comes out about the same."),
    "level/all": t("Your choices are level here: any card does about as well."),
    "unguarded_spade": t("You have too few low spades to protect the {card} when spades are led."),
    "guarded_queen": t("You have enough low spades to protect the queen, so keep her."),
    "high_hearts": t("Passing the {cards} gets rid of your two highest hearts."),
    "makes_void": t(
        "The {best} is your last card in {suit}, so you can discard when they are led."
    ),
    "makes_void/pass": t("Pass all your {suit}, and you may get to discard when they are led."),
    "keeps_guard": t("Keep the {other}: low spades protect your {card} when spades are led."),
    "keeps_guard/pass": t("Keep your low spades: they protect the {card} when spades are led."),
    "keeps_low_spades": t("Keep your low spades: they protect any high spade that you are passed."),
    "keeps_low_card": t("Play the {best} now, and keep the lower {other} to duck with later."),
    "keeps_exit": t("Nobody can play under the {other}: save it for getting off the lead later."),
    "stops_moon": t("{name} has every penalty card so far, and the {best} stops the moon."),
    "moon_threat": t("{name} has every penalty card so far, and may shoot the moon."),
    "own_moon": t("No opponent has taken a penalty card, and nobody can beat the {best}."),
    "keeps_game_going": t(
        "The {card} could take {name} to the target and end the game while you are behind."
    ),
    "takes_jack": t("The {best} is sure to win the jack of diamonds."),
    "spares_partner": t("Your partner is on top in this trick, and the {other} adds points to it."),
    "sheds_penalty": t("The {card} cannot take this trick, so get rid of it now."),
    "ducks_points": tn(
        "This trick holds {n} point, and the {best} stays out of it.",
        "This trick holds {n} points, and the {best} stays out of it.",
    ),
    "stays_under_queen": t("The queen is still out, and could be played under your {card}."),
    "sheds_catcher": t(
        "The queen is still out, and this is a safe moment to get rid of the {card}."
    ),
    "sheds_high_spade": t("The queen is still out, and keeping the {best} is the greater risk."),
    "keeps_queen_back": t("The queen of spades could take this trick herself, so keep her back."),
    "dead_suit": t("Nobody else has {suit}, so the {other} would be sure to take the trick."),
    "void_behind": t("{name} has no {suit}, and could throw points on your {other}."),
    "free_trick": t(
        "You play last and the trick has no penalty card, so the {best} goes for free."
    ),
    "smokes_queen": t("The {best} cannot catch the queen, and spade leads help to force her out."),
    "safe_lead": t("Someone has to beat the {best}, so it gets you off the lead."),
    "sheds_heart": t("This is a chance to get rid of the {card}, your highest heart."),
    "highest_duck": t("The {best} is your highest card that ducks: save lower ones for later."),
}

CONTRASTS: dict[str, tuple[str, ...]] = {
    "takes_trick": t("You take this trick {odds}."),
    "stuck_on_lead": t("Later you get stuck with the lead and take points {odds}."),
    "takes_queen": t("You end up with the queen {odds}."),
    "takes_queen/side": t("Your side ends up with the queen {odds}."),
    "takes_spade": t("You end up with the {card} {odds}."),
    "takes_spade/side": t("Your side ends up with the {card} {odds}."),
    "gets_jack": t("You win the jack of diamonds {odds}."),
    "gets_jack/side": t("Your side wins the jack of diamonds {odds}."),
    "takes_hearts": tn(
        "You end up with at least one heart {odds}.", "You end up with at least {n} hearts {odds}."
    ),
    "takes_hearts/side": tn(
        "Your side ends up with at least one heart {odds}.",
        "Your side ends up with at least {n} hearts {odds}.",
    ),
    "moon_for": t("You shoot the moon {odds}."),
    "moon_for/side": t("Your side shoots the moon {odds}."),
    "moon_against": t("The moon is shot against you {odds}."),
    "takes_no_trick": t("You earn the bonus for taking no trick {odds}."),
    "game_lost": t("This hand ends the game and you lose it {odds}."),
    "game_won": t("This hand ends the game and you win it {odds}."),
    "rival_takes_queen": t("Your best-placed rival, {name}, ends up with the queen {odds}."),
    "takes_points": tn(
        "This hand costs you at least {n} point {odds}.",
        "This hand costs you at least {n} points {odds}.",
    ),
    "rival_takes_points": tn(
        "Your best-placed rival, {name}, takes at least {n} point {odds}.",
        "Your best-placed rival, {name}, takes at least {n} points {odds}.",
    ),
}

SENTENCES = {
    **FACTS,
    **CONTRASTS,
    "odds": tn(
        "{n} time in {of} if you play the {best}, but {m} in {of} with the {other}",
        "{n} times in {of} if you play the {best}, but {m} in {of} with the {other}",
    ),
    "odds/pass": tn(
        "{n} time in {of} if you pass the {best}, but {m} in {of} if you pass the {other}",
        "{n} times in {of} if you pass the {best}, but {m} in {of} if you pass the {other}",
    ),
    "moon": t("The moon is in sight: from here it comes off about {n} times in 10."),
}

_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_PIPS = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})


def in_english(advice: Hint | Verdict | Explanation) -> str:
    """Return the checked fact, the contrasts, and a word on a moon in sight. It may be empty."""
    given: Mapping[str, Any] = advice
    best, other = given.get("best") or given["cards"], given.get("chosen") or given["other"] or []
    cards = {
        "cards": _listed(best),
        "best": _listed([card for card in best if card not in other]),
        "other": _listed([card for card in other if card not in best]),
    }
    variant = "pass" if len(best) > 1 else "" if other else "all"
    reason, contrasts = advice["reason"], advice.get("contrast", [])
    said = []
    if reason and reason["code"] in FACTS:
        said.append(_sentence(reason["code"], variant, reason, cards))
    for contrast in contrasts:
        odds = _sentence("odds", variant, _odds(contrast), cards)
        side = "side" if contrast.get("side") else ""
        said.append(_sentence(contrast["what"], side, contrast, {"odds": odds}))
    moon = advice.get("moon", 0)
    if moon >= MOON_IN_SIGHT and all(each["what"] != "moon_for" for each in contrasts):
        said.append(_sentence("moon", "", {"points": _times(moon, 10)}, {}))
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in said)


def _odds(contrast: Contrast) -> dict[str, int]:
    """In tenths, unless that would blur the difference or make a rare thing look impossible."""
    shares = contrast["best"], contrast["other"]
    is_fine = abs(shares[0] - shares[1]) < 0.15 or any(0.02 < min(s, 1 - s) < 0.05 for s in shares)
    of = 100 if is_fine else 10
    return {"points": _times(shares[0], of), "m": _times(shares[1], of), "of": of}


def _times(share: float, of: int) -> int:
    return int(share * of + 0.5)


def _sentence(code: str, variant: str, facts: Mapping[str, Any], words: Mapping[str, str]) -> str:
    values = {**facts, **words, "n": facts.get("points", facts.get("count"))}
    if "card" in facts:
        values["card"] = with_pips([facts["card"]])
    if "suit" in facts:
        values["suit"] = _SUITS[facts["suit"]]
    if "seat" in facts:
        values["name"] = f"seat {facts['seat']}"
    forms = SENTENCES.get(f"{code}/{variant}", SENTENCES[code])
    return forms[0 if values["n"] == 1 else -1].format(**values)


def _listed(cards: list[str]) -> str:
    *first, last = [with_pips([card]) for card in cards] or [""]
    return f"{', '.join(first)} and {last}" if first else last


def with_pips(cards: Iterable[str]) -> str:
    """Write cards as people read them: `Q♠ 10♥`."""
    return " ".join(cards).translate(_PIPS)
