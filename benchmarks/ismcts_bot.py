"""OpenSpiel's information-set MCTS as a player of the bot protocol, for the standard game.

    begum arena expert "cmd:python benchmarks/ismcts_bot.py --simulations 1000"

OpenSpiel wants a whole deal, so the hidden cards are made up to fit what the seat knows. Its bot
then draws worlds of its own from the seat's point of view, without regard to shown voids.
"""

import argparse
import json
import sys
from random import Random

import pyspiel

from begum.rules import PASS_SIZE, STANDARD, Card, Position, RuleError, Suit, names

GAME = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
DIRECTIONS = {"none": 0, "left": 1, "across": 2, "right": 3}
SEATS = STANDARD.seats
# OpenSpiel's rewards run from 0 to 26, so the usual exploration constant is scaled to suit.
EXPLORATION = 0.7 * STANDARD.moon_worth


def action_of(card: Card) -> int:
    return (card.rank - 2) * len(Suit) + card.suit


def card_of(action: int) -> Card:
    rank, suit = divmod(action, len(Suit))
    return Card.of(rank + 2, Suit(suit))


def sample_holdings(position: Position, rng: Random) -> list[list[Card]]:
    """Each seat's cards as play began (or as dealt, before the pass), the known ones first."""
    known: list[list[Card]] = [[] for _ in SEATS]
    known[position.direction.receiver(position.seat, len(SEATS))] += position.passed
    known[position.seat] += [*position.received, *position.holding]
    if position.leader is not None:
        for trick in (*position.tricks.finished, position.tricks.current):
            for seat, card in trick.plays:
                known[seat].append(card)
    known = [list(dict.fromkeys(cards)) for cards in known]

    hidden = sorted(set(STANDARD.deck).difference(*known))
    holders = {
        card: [seat for seat in SEATS if card not in position.ruled_out[seat]] for card in hidden
    }
    # The cards with the fewest places go first, so that few attempts come to a dead end.
    hidden.sort(key=lambda card: len(holders[card]))
    while True:
        holdings = [list(cards) for cards in known]
        for card in hidden:
            free = [seat for seat in holders[card] if len(holdings[seat]) < STANDARD.hand_size]
            if not free:
                break
            holdings[rng.choice(free)].append(card)
        else:
            return holdings


def state_of(position: Position, rng: Random) -> pyspiel.State:
    holdings = sample_holdings(position, rng)
    dealt, passes = holdings, []
    if position.must_pass:
        # Its bot crashes when it passes after another seat, so turn the table until it is first.
        dealt = holdings[position.seat :] + holdings[: position.seat]
    elif position.passed:
        receivers = [position.direction.receiver(seat, len(SEATS)) for seat in SEATS]
        passes = [holdings[receiver][:PASS_SIZE] for receiver in receivers]
        dealt = [holdings[seat][PASS_SIZE:] + passes[seat] for seat in SEATS]

    state = GAME.new_initial_state()
    state.apply_action(DIRECTIONS[position.direction])
    for cards in (*zip(*dealt, strict=True), *passes, position.plays):
        for card in cards:
            state.apply_action(action_of(card))
    return state


def answer(position: Position, bot: pyspiel.Bot, rng: Random) -> dict[str, object]:
    if position.rules != STANDARD:
        raise RuleError("bad_rules", "This player knows only the standard game.")
    state = state_of(position, rng)
    if not position.must_pass:
        return {"play": str(card_of(bot.step(state)))}
    for _ in range(PASS_SIZE):
        state.apply_action(bot.step(state))
    return {"pass": names(map(card_of, state.history()[-PASS_SIZE:]))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--simulations", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    bot = pyspiel.ISMCTSBot(
        options.seed,
        pyspiel.RandomRolloutEvaluator(1, options.seed),
        EXPLORATION,
        options.simulations,
        final_policy_type=pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
        allow_inconsistent_action_sets=True,
    )
    rng = Random(options.seed)
    for line in sys.stdin:
        try:
            reply = answer(Position.parse(json.loads(line)), bot, rng)
        except RuleError as error:
            reply = error.to_json()
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
