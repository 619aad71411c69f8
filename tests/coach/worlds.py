"""Every deal that fits a position, and every way in which its trick can end, by brute force."""

from itertools import combinations


def unseen(position):
    return set(position.rules.deck) - {*position.holding, *position.plays}


def all_worlds(hand, position):
    """Each is the holdings by seat. The real hand gives only their sizes."""
    receiver = position.direction.receiver(position.seat, position.rules.players)

    def deal(seat, left):
        if seat == position.rules.players:
            return [()]
        if seat == position.seat:
            options = [position.holding]
        else:
            banned = position.ruled_out[seat] | set(() if seat == receiver else position.passed)
            options = combinations(sorted(left - banned), len(hand.holdings[seat]))
        return [(cards, *rest) for cards in options for rest in deal(seat + 1, left - {*cards})]

    return deal(0, unseen(position))


def endings(position, worlds, card):
    """The finished tricks that legal play can lead to after `card`, in any of these worlds."""

    def go_on(tricks, worlds):
        if not tricks.current.cards:
            return [tricks.finished[-1]]
        replies = {}
        legal = {cards: tricks.legal_plays(cards) for cards in {w[tricks.turn] for w in worlds}}
        for world in worlds:
            for reply in legal[world[tricks.turn]]:
                replies.setdefault(reply, []).append(world)
        return [end for reply, some in replies.items() for end in go_on(tricks.after(reply), some)]

    return go_on(position.tricks.after(card), worlds)
