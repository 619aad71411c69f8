"""A hint from the network alone, for when no search can be had in time. Nothing is compiled."""

from begum.coach.reasons import facts_for
from begum.coach.results import Choice, Hint, Reason
from begum.coach.thresholds import LEVEL
from begum.rules import Position, names, points_taken

_PASSES_SHOWN = 5
_STANDARD_MOON = 26  # the network's gaps are in points of the standard game


def network_hint(position: Position) -> Hint:
    """Only the gaps between choices are the network's. The best is priced at the seat's share."""
    from begum.bots.neural import policy
    from begum.bots.sim.load import state_of
    from begum.bots.sim.scoring import prospect

    rules, gaps = position.rules, policy.priors(position, _PASSES_SHOWN)
    if not position.must_pass:  # of cards that cannot differ, only the highest is listed
        legal = sorted((card,) for card in position.legal_plays())
        gaps |= {cards: gaps[min(same for same in gaps if same >= cards)] for cards in legal}
    best, *others = ranked = sorted(gaps, key=lambda cards: -gaps[cards])
    scale, share = sum(rules.penalties.values()) / _STANDARD_MOON, _even_share(position)
    win = round(min(1, prospect(state_of(position), position.seat)), 4)
    choices: list[Choice] = [
        {"cards": names(cards), "points": round(share + loss, 2), "win": win, "loss": loss}
        for cards in ranked
        for loss in [round(abs(gaps[cards]) * scale, 2)]
    ]
    forced: Reason | None = None if others else {"code": "only_card"}
    facts = (
        (names(other), fact)
        for other in others
        if -gaps[other] >= LEVEL
        for fact in facts_for(position, best, other)
    )
    other, reason = next(facts, (None, forced))
    return {
        "kind": "pass" if position.must_pass else "play",
        "cards": names(best),
        "other": other,
        "measure": "points",
        "choices": choices,
        "reason": reason,
        "contrast": [],
    }


def _even_share(position: Position) -> float:
    """The seat's points so far, and its side's share of those still to be taken."""
    rules, left, taken = position.rules, sum(position.rules.card_points.values()), 0
    if not position.must_pass:
        left -= sum(position.tricks.costs)
        taken = points_taken(position.tricks)[position.seat]
    return taken + left * len(rules.side(position.seat)) / rules.players
