"""The kind of a mistake, so that a player can be told which they make most."""

from collections.abc import Mapping
from typing import Any, Literal

from begum.coach.results import Explanation, Verdict

MistakeKind = Literal[
    "pass", "queen", "ducking", "exits", "stop_moon", "shoot_moon", "endgame", "high_cards", "jack"
]

_CODES: dict[MistakeKind, str] = {
    "shoot_moon": "own_moon moon_for",
    "stop_moon": "stops_moon moon_threat moon_against",
    "endgame": "keeps_game_going game_lost game_won rival_takes_queen",
    "jack": "takes_jack gets_jack",
    "queen": "sheds_penalty keeps_queen_back stays_under_queen sheds_catcher smokes_queen "
    "sheds_high_spade keeps_guard takes_queen takes_spade",
    "exits": "dead_suit safe_lead keeps_exit stuck_on_lead",
    "ducking": "ducks_points void_behind spares_partner takes_trick takes_no_trick",
    "high_cards": "free_trick sheds_heart keeps_low_card",
}
_KINDS = {code: kind for kind, codes in _CODES.items() for code in codes.split()}
_RANKS = "23456789TJQKA"


def mistake_kind(mistake: Verdict | Explanation, is_lead: bool | None = None) -> MistakeKind:
    """Go by the reason, then the contrast, then the cards. A verdict shows if it is of a lead."""
    best, *more = mistake["best"]
    if more:
        return "pass"
    given: Mapping[str, Any] = mistake
    (other,) = given.get("chosen") or given["other"]
    if is_lead is None and "at" in given:
        # A verdict of version 1 does not say, so it is taken to be of a table of four.
        is_lead = given.get("lead", given["at"] == 4 * (given["trick"] - 1))
    codes = [mistake["reason"]["code"]] if mistake["reason"] else []
    codes += [contrast["what"] for contrast in mistake.get("contrast", [])]
    kind = next((_KINDS[code] for code in codes if code in _KINDS), None)
    if kind is not None:
        return "exits" if is_lead and kind == "ducking" else kind
    if mistake.get("measure") == "win":
        return "endgame"
    if "QS" in (best, other):
        return "queen"
    if is_lead:
        return "exits"
    is_lower = best[1] == other[1] and _RANKS.index(best[0]) < _RANKS.index(other[0])
    return "ducking" if is_lower else "high_cards"
