"""The play: weigh this trick against the trouble that each card would be later."""

from collections.abc import Sequence

from begum.bots.counting import Count
from begum.bots.medium.burden import Burden
from begum.bots.medium.forecast import Forecast, Forecaster
from begum.bots.medium.moon import moon_play, moon_threat, stopper
from begum.bots.medium.odds import chance_to_take
from begum.bots.medium.stakes import Stakes
from begum.rules import QUEEN_OF_SPADES, Card, Suit
from begum.rules.scoring import NO_TRICKS_BONUS

# The share of the points still out that falls on a seat which cannot get rid of the lead.
STUCK_ON_LEAD = 0.5
# The worth of a low spade lead, as a share of the heavy spades that it helps to force out.
SMOKING_OUT = 0.06


def choose_play(count: Count, legal: Sequence[Card]) -> Card:
    """Return the legal card of least cost."""
    winner = moon_play(count, legal)
    if winner is not None:
        return winner
    return min(legal, key=_Costs(count).cost)


class _Costs:
    def __init__(self, count: Count) -> None:
        self._count = count
        self._burden = Burden(count)
        self._forecaster = Forecaster(count, self._burden.heart)
        self._stakes = Stakes(count)
        self._shooters, self._threat = moon_threat(count)
        self._stopper = stopper(count) if self._threat else None
        self._leading = len(self._forecaster.to_play) == len(count.others)
        self._points_out = sum(
            count.points[card] for cards in count.out for card in cards if count.points[card] > 0
        )
        # The lowest card of each suit is the way out of the lead.
        self._exits = sorted(
            (self._chance_if_led(card), card) for cards in count.held for card in cards[:2]
        )

    def cost(self, card: Card) -> float:
        forecast = self._forecaster.forecast(card)
        cost = -self._burden.relief(card)
        if forecast.takes:
            cost += forecast.takes * self._cost_of_taking(card, forecast)
        if forecast.takes < 1:
            cost += (1 - forecast.takes) * self._cost_of_losing(card, forecast)
        if self._leading and card.suit == Suit.SPADES:
            cost -= self._smoking_out()
        # Between equals, let go of the higher card.
        return cost - card.rank / 1000

    def _cost_of_taking(self, card: Card, forecast: Forecast) -> float:
        count = self._count
        cost = self._stakes.cost(count.seat, forecast.own_points)
        cost -= self._threat * min(max(forecast.own_points, 0), 1)
        stuck = next((chance for chance, kept in self._exits if kept != card), 0.0)
        cost += STUCK_ON_LEAD * stuck * self._points_out
        if count.rules.no_tricks_bonus and not count.taken[count.seat]:
            progress = 1 - len(count.position.holding) / (count.rules.hand_size + 1)
            cost -= NO_TRICKS_BONUS * progress
        return cost

    def _cost_of_losing(self, card: Card, forecast: Forecast) -> float:
        to_play, points = self._forecaster.to_play, forecast.other_points
        takers = to_play if forecast.beaten_by is None else [forecast.beaten_by]
        cost = 0.0
        for taker in takers:
            cost += self._stakes.cost(taker, points)
            if points > 0 and self._threat and taker not in self._shooters:
                cost -= self._threat
            elif card == self._stopper:
                cost += self._threat
        return cost / len(takers)

    def _chance_if_led(self, card: Card) -> float:
        followers = len(self._count.followers[card.suit])
        return chance_to_take(*self._count.under_and_over(card), followers, followers)

    def _smoking_out(self) -> float:
        count = self._count
        if count.held[Suit.SPADES][-1] >= QUEEN_OF_SPADES:
            return 0.0
        rivals_hold = [
            card for card in count.heavy_out if not set(count.holders(card)) <= set(count.side)
        ]
        return SMOKING_OUT * sum(count.points[card] for card in rivals_hold)
