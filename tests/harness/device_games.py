"""Games as a device sends them."""

from begum.rules import STANDARD, Record
from tests.harness.hands import random_hand

GAME_ID = "game-on-a-phone"


def random_game(seed=1, rules=STANDARD):
    """The records of a whole game, played at random."""
    totals, records = (0,) * rules.players, []
    while not (records and records[-1].score.winners):
        number = len(records) + 1
        hand = random_hand(f"{seed} {number}", rules, rules.direction(number))
        records.append(record := Record(hand, number, totals))
        totals = record.score.totals
    return records


def body_of(records, **changes):
    first = records[0]
    hands = [record.to_json() for record in records]
    rules = first.hand.rules.to_json()
    return {"rules": rules, "bots": "hard", "first": first.number, "hands": hands} | changes


def post(player, body, game_id=GAME_ID):
    return player.http.post(f"/api/device-games/{game_id}", json=body)


def send(player, records, game_id=GAME_ID, **changes):
    """The answer to an upload that succeeds. The player is then at its table."""
    answer = player.ok("POST", f"/api/device-games/{game_id}", body_of(records, **changes))
    player.table_id = answer["id"]
    return answer
