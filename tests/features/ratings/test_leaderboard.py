from begum.features.ratings.skill import NEWCOMER
from tests.harness import schema
from tests.harness.members import member, stats


def test_equal_ratings_share_a_rank_and_provisional_players_are_shown_apart(any_server):
    earned = {
        "Asha": (1.004, 20),
        "Ravi": (0.996, 20),
        "Mira": (0, 20),
        "New": (5, 1),
        "Idle": (9, 0),
    }
    players = {name: member(any_server, name) for name in earned}
    for name, (lead, games) in earned.items():
        mine = schema.accounts.update().filter_by(person_id=players[name].id)
        values = mine.values(mu=NEWCOMER.mu + lead, rated_games=games, opponents=games)
        any_server.database.transact(lambda store, values=values: store.execute(values))
    board = players["Asha"].ok("GET", "/api/leaderboard")
    ranks = {leader["name"]: leader["rank"] for leader in board["leaders"]}
    assert ranks == {"Asha": 1, "Ravi": 1, "Mira": 3}
    assert ranks == {name: stats(players[name])["rating"]["rank"] for name in ranks}
    assert [(each["name"], each["rank"]) for each in board["provisional"]] == [("New", None)]
