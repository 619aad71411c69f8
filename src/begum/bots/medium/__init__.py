"""The rule-based level: it counts cards and weighs each choice, but never searches.

Every legal card gets a cost in points: what this trick is likely to score (`odds`), as it
matters to this seat (`stakes`, `moon`), less the trouble that is gone with the card (`burden`).
"""

from begum.bots.counting import Count
from begum.bots.medium.passing import choose_pass
from begum.bots.medium.playing import choose_play
from begum.rules import Cards, Position


def medium(position: Position) -> Cards:
    """Return the cards to pass, or the one card to play."""
    if position.must_pass:
        return choose_pass(Count(position))
    legal = position.legal_plays()
    if len(legal) == 1:
        return (legal[0],)
    return (choose_play(Count(position), legal),)
