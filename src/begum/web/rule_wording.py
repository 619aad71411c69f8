"""Each house rule in words, once: for the table maker, the rules page and the invitation."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from begum.bots.levels import LEVELS
from begum.rules import PRESETS, STANDARD, Rules
from begum.web.languages import Language


@dataclass(frozen=True)
class Wording:
    title: str
    sentences: Mapping[object, str]  # what the game is like under each value
    labels: Mapping[object, str] = field(default_factory=dict)  # a switch needs none


@dataclass(frozen=True)
class Preset:
    name: str
    summary: str
    card: str  # its emblem
    rules: Rules


def house_rules(language: Language) -> dict[str, Wording]:
    """Every rule but `target` and `hands`, which are numbers."""
    return _seating(language) | _play(language) | _scoring(language) | _ending(language)


def level_names(language: Language) -> dict[str, str]:
    """Each level of bot, the gentlest first."""
    t = language.t
    return dict(zip(LEVELS, (t("Easy"), t("Medium"), t("Hard"), t("Expert")), strict=True))


def differences(language: Language, rules: Rules) -> list[str]:
    """How `rules` differ from the standard game, a sentence for each."""
    sentences = [
        wording.sentences[getattr(rules, key)]
        for key, wording in house_rules(language).items()
        if getattr(rules, key) != getattr(STANDARD, key)
    ]
    if rules.hands or rules.target != STANDARD.target:
        sentences.append(length_of_game(language, rules))
    return sentences


def length_of_game(language: Language, rules: Rules) -> str:
    if rules.hands:
        return language.tn("The game lasts {n} hand.", "The game lasts {n} hands.", rules.hands)
    return language.t("The game ends when someone reaches {n} points.", n=rules.target)


def presets(language: Language) -> dict[str, Preset]:
    t = language.t
    words = {
        "standard": (t("Standard"), t("The classic game, to 100"), "QS"),
        "quick": (t("Short"), t("The classic game, to 50"), "AH"),
        "omnibus": (t("Omnibus"), t("The J♦ is worth −10"), "JD"),
        "spot": (t("Spot"), t("Hearts cost their rank"), "TH"),
        "black_maria": (t("Black Maria"), t("The K♠ and A♠ cost too"), "KS"),
        "partners": (t("Partners"), t("Two against two"), "KH"),
        "three_players": (t("Three players"), t("17 cards each"), "3C"),
        "five_players": (t("Five players"), t("10 cards each"), "5D"),
    }
    return {key: Preset(*words[key], rules) for key, rules in PRESETS.items()}


def _switch(title: str, *, on: str, off: str = "") -> Wording:
    return Wording(title, {True: on, False: off})


def _choice(title: str, *choices: tuple[object, str, str]) -> Wording:
    sentences = {value: sentence for value, _, sentence in choices}
    return Wording(title, sentences, {value: label for value, label, _ in choices})


def _seating(language: Language) -> dict[str, Wording]:
    t = language.t
    return {
        "players": _choice(
            t("Players"),
            (3, "3", t("Three play, with 17 cards each. The 2♦ is left out.")),
            (4, "4", t("Four play, with 13 cards each.")),
            (5, "5", t("Five play, with 10 cards each. The 2♦ and 2♣ are left out.")),
        ),
        "teams": _switch(
            t("Partners"),
            on=t("Those who sit opposite are partners, and their points are added."),
            off=t("Everyone plays for themselves."),
        ),
        "passing": _choice(
            t("Passing"),
            ("cycle", t("Rotate"), t("The direction of the pass changes with each hand.")),
            ("left", t("Left"), t("Cards are always passed to the left.")),
            ("right", t("Right"), t("Cards are always passed to the right.")),
            ("none", t("No pass"), t("No cards are passed.")),
        ),
    }


def _play(language: Language) -> dict[str, Wording]:
    t = language.t
    return {
        "opening": _choice(
            t("First card"),
            ("lowest_club", t("Lowest club"), t("Whoever holds the lowest club must lead it.")),
            ("any_club", t("Any club"), t("Whoever holds the lowest club may lead any club.")),
        ),
        "points_on_first_trick": _switch(
            t("Points on the first trick"),
            on=t("Penalty cards may be thrown on the first trick."),
            off=t("No penalty card may be played to the first trick, unless you hold no other."),
        ),
        "must_break_hearts": _switch(
            t("Hearts must be broken"),
            on=t(
                "You may not lead a heart until one has been played, unless you hold no other suit."
            ),
            off=t("Hearts may be led from the second trick on."),
        ),
        "queen_breaks_hearts": _switch(
            t("The queen breaks hearts"),
            on=t("Playing the Q♠ breaks hearts too."),
            off=t("The Q♠ does not break hearts."),
        ),
        "hearts_instead_of_queen": _switch(
            t("A heart instead of the queen"),
            on=t("With only hearts and the Q♠ left, you may lead any of them."),
            off=t("With only unbroken hearts and the Q♠ left, you must lead the Q♠."),
        ),
    }


def _scoring(language: Language) -> dict[str, Wording]:
    t = language.t
    return {
        "scoring": _choice(
            t("Penalty cards"),
            ("standard", t("Standard"), t("Each heart costs 1 point, and the Q♠ costs 13.")),
            ("spot", t("Spot"), t("A heart costs its rank, from 2 to 14, and the Q♠ costs 25.")),
            (
                "black_maria",
                t("Black Maria"),
                t("Each heart costs 1 point, the Q♠ 13, the K♠ 10 and the A♠ 7."),
            ),
        ),
        "jack_of_diamonds": _switch(
            t("Jack of diamonds"), on=t("Taking the J♦ takes 10 points off your score.")
        ),
        "no_tricks_bonus": _switch(
            t("Bonus for no tricks"),
            on=t("Taking no trick takes 5 points off, unless someone shoots the moon."),
        ),
        "moon": _choice(
            t("Shooting the moon"),
            ("add", t("Add"), t("A moon gives its points to each opponent.")),
            ("subtract", t("Subtract"), t("A moon takes its points off the shooter's score.")),
            (
                "auto",
                t("Auto"),
                t("A moon is added to the others, or subtracted if adding would lose the game."),
            ),
            (
                "off",
                t("No moon"),
                t("There is no moon: take every penalty card and you pay for all."),
            ),
        ),
        "sun": _switch(t("Shooting the sun"), on=t("Taking every trick doubles the moon.")),
    }


def _ending(language: Language) -> dict[str, Wording]:
    t = language.t
    return {
        "exact_target_halves": _switch(
            t("Exact target halves"), on=t("A total that lands exactly on the target is halved.")
        ),
        "tie": _choice(
            t("A tie"),
            ("play_on", t("Play on"), t("If the lowest totals are tied, play goes on.")),
            ("share", t("Share the win"), t("If the lowest totals are tied, they share the win.")),
        ),
    }
