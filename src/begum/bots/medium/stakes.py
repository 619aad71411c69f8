"""What it matters to a seat where points fall: on itself, its partner or a rival."""

from begum.bots.counting import Count

# Points on a rival are good, but there are several rivals to beat.
RIVAL_SHARE = 0.25
# The worth, in points, of ending the game as its winner rather than as a loser.
GAME = 30.0


class Stakes:
    """Turns the points of a trick into a cost for this seat, with an eye on the whole game."""

    def __init__(self, count: Count) -> None:
        rules = count.rules
        self._count = count
        taken = [sum(count.points[card] for card in cards) for cards in count.taken]
        self._standing = [
            count.position.totals[seat] + sum(taken[ally] for ally in rules.side(seat))
            for seat in rules.seats
        ]
        self._rival_share = 1.0 if rules.teams else RIVAL_SHARE

    def cost(self, taker: int, points: float) -> float:
        """Return what this seat loses if `taker` is charged these points."""
        count = self._count
        cost = points if taker in count.side else -self._rival_share * points
        return cost + GAME * self._ending(taker, points)

    def _ending(self, taker: int, points: float) -> int:
        """Return 1 if these points end the game in defeat, -1 if in victory, and else 0."""
        count, standing = self._count, self._standing
        rules = count.rules
        if rules.hands is not None or standing[taker] + points < rules.target:
            return 0
        if max(standing) >= rules.target:
            return 0
        if rules.exact_target_halves and standing[taker] + points == rules.target:
            return 0
        if taker in count.side:
            return 1
        best_rival = min(standing[seat] for seat in rules.seats if seat not in count.side)
        return -1 if standing[count.seat] < best_rival else 1
