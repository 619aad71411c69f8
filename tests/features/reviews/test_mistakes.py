from collections import Counter

from begum.coach.mistakes import mistake_kind
from tests.harness.coaching import poll, worst_choice
from tests.harness.players import first_choice, play_until


def mistakes(player):
    return player.ok("GET", "/api/me/mistakes")


def test_each_mistake_counts_once_whatever_is_reviewed_again(server, analyst):
    asha, ravi = server.table(2, {"hands": 2, "tie": "share"}, hints=True)
    play_until([asha, ravi], lambda view: view["number"] == 2, worst_choice_of(asha))
    assert mistakes(asha) == {"hands": 0, "kinds": []}

    decisions = poll(asha, asha.at())["review"]["decisions"]
    made = [each for each in decisions if each["grade"] in ("mistake", "blunder")]
    found = mistakes(asha)
    counts = [(each["kind"], each["count"]) for each in found["kinds"]]
    assert made
    assert (found["hands"], dict(counts)) == (1, Counter(map(mistake_kind, made)))
    assert counts == sorted(counts, key=lambda pair: -pair[1])
    last = next(each for each in found["kinds"] if each["kind"] == mistake_kind(made[-1]))
    assert last["latest"] == {"table": asha.table_id, "number": 1, "at": made[-1]["at"]}

    assert poll(ravi, ravi.at(), seat=0)["review"]
    assert mistakes(ravi)["hands"] == 0, "a look at another's play makes it nobody else's"
    play_until([asha, ravi])
    assert mistakes(asha) == found, "the game has ended"


def worst_choice_of(player):
    worst = worst_choice(player)
    return lambda view: worst(view) if view["seat"] == 0 else first_choice(view)
