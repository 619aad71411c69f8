"""Why one choice beats another: a checked fact, joined to what the search saw differ."""

from typing import TYPE_CHECKING

from begum.coach.reasons import facts_for
from begum.coach.results import Contrast, Explanation, Kind, Measure, Reason, Why
from begum.coach.thresholds import is_level, least_mistake
from begum.rules import Cards, Position, names

if TYPE_CHECKING:
    from begum.bots.search.events import Events
    from begum.coach.comparison import Comparison

_QUEEN = {"takes_queen", "takes_spade"}
_TRICK = {"takes_trick"}
# A general precaution. It is beside the point where this very trick makes the gap.
_LATER = {*_QUEEN, "takes_hearts", "stuck_on_lead", "takes_points"}
# What a fact says that the better choice gains. It is told only if the worlds bear that out.
PROMISES = {
    "unguarded_spade": _QUEEN,
    "keeps_guard": _QUEEN,
    "guarded_queen": _QUEEN,
    "high_hearts": {"takes_hearts"},
    "keeps_game_going": {"game_lost"},
    "stops_moon": {"moon_against"},
    "moon_threat": {"moon_against"},
    "own_moon": {"moon_for"},
    "takes_jack": {"gets_jack"},
    "sheds_penalty": _QUEEN,
    "keeps_queen_back": _QUEEN,
    "stays_under_queen": _QUEEN,
    "sheds_catcher": _QUEEN,
    "sheds_high_spade": _QUEEN,
    "smokes_queen": _QUEEN,
    "ducks_points": _TRICK,
    "dead_suit": _TRICK,
    "void_behind": _TRICK,
    "safe_lead": _TRICK,
    "keeps_exit": {"stuck_on_lead"},
    "sheds_heart": {"takes_hearts"},
    "keeps_low_spades": _QUEEN,
    "spares_partner": {*_QUEEN, "takes_hearts"},
    "makes_void": _LATER,
    "free_trick": _LATER,
    "highest_duck": _LATER,
    "keeps_low_card": _LATER,
}
# Where one of these is the cause, a fact about dodging points would be true but beside it.
_OTHER_AIMS = {"moon_for", "moon_against", "gets_jack", "rival_takes_queen", "rival_takes_points"}


def explain_choice(
    position: Position, best: Cards, other: Cards, seed: int = 0, worlds: int = 256
) -> Explanation:
    """Explain a choice that is known to be the better of two."""
    from begum.bots.search.events import follow
    from begum.bots.sim.load import state_of
    from begum.bots.sim.scoring import may_end
    from begum.coach.comparison import measure_of

    events = follow(position, seed, [best, other], worlds)
    measure = measure_of(events.chances, may_end(state_of(position)))
    why = _why(position, best, other, events, measure)
    kind: Kind = "pass" if position.must_pass else "play"
    return {"kind": kind, "best": names(best), "other": names(other), **why}


def explain_comparison(position: Position, comparison: "Comparison", other: Cards) -> Why:
    """Explain the best against a choice that has been retried, or say that they are level."""
    events, measure = comparison.events[other], comparison.measure
    if is_level(*comparison.gap(other, measure), least_mistake(measure, position.rules)):
        return {"reason": {"code": "level"}, "contrast": [], "moon": _moon(position, events)}
    return _why(position, comparison.best, other, events, measure)


def _why(position: Position, best: Cards, other: Cards, events: "Events", measure: Measure) -> Why:
    from begum.coach.contrasts import Contrasts

    found = Contrasts(position, events, measure)
    contrast = found.leading()
    told = {each["what"] for each in contrast}
    aims = _OTHER_AIMS & {each["what"] for each in contrast[:1]}

    def fits(fact: Reason) -> bool:
        promised = PROMISES[fact["code"]]
        if aims and fact["code"] != "keeps_game_going":
            return bool(promised & aims)
        if promised == _LATER and told & _TRICK:
            return False
        return bool(promised & found.borne_out)

    reason = next(filter(fits, facts_for(position, best, other)), None)
    if reason and len(contrast) > 1:
        contrast = [each for each in contrast if not _goes_without_saying(each)]
    if reason is None and contrast:
        reason = {"code": contrast[0]["what"]}
    return {"reason": reason, "contrast": contrast, "moon": _moon(position, events)}


def _goes_without_saying(contrast: Contrast) -> bool:
    return (contrast["what"], contrast["best"], contrast["other"]) == ("takes_trick", 0, 1)


def _moon(position: Position, events: "Events") -> float:
    return round(float(events.moons[0, :, position.seat].mean()), 3)
