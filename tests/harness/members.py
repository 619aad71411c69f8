"""Players with accounts, and the matches that they find."""

from begum.features.moderation import actions
from begum.features.moderation.moderator import Moderator
from tests.harness.players import play_until

PASSWORD = "correct horse"
_UNTIL_A_MATCH_STARTS = 4


def sign_up(player, name, password=PASSWORD):
    answer = player.ok("POST", "/api/account", {"name": name, "password": password})
    player.recovery_code = answer["recovery_code"]
    return player


def member(server, name):
    return sign_up(server.guest(), name)


def as_host(server, action, *arguments):
    """Does what `begum admin` does, by the server's clock."""
    return Moderator(server.database, server.services.personal_data, server.clock).do(
        action, *arguments
    )


def appoint(server, player):
    as_host(server, actions.add_moderator, player.id)
    return player


def adopt(player, session):
    """Makes `player` a device that holds `session`."""
    player.token, player.id = session["token"], session["id"]
    player.http.cookies.clear()
    player.http.headers["authorization"] = f"Bearer {player.token}"
    return player


def another_device(server, name, password=PASSWORD):
    device = server.guest()
    credentials = {"name": name, "password": password}
    return adopt(device, device.ok("POST", "/api/account/sign-in", credentials))


def queue(player, game="quick", **wishes):
    return player.ok("POST", "/api/queue", {"game": game, **wishes})


def standing(player):
    """Asks the queue, and remembers the table if there is one."""
    answer = player.ok("GET", "/api/queue")
    player.table_id = answer["table"] or player.table_id
    return answer


def wait_in_queue(server, players, seconds):
    """Lets time pass while `players` keep their places. Returns how things stand for each."""
    server.clock.now += seconds
    for player in players:
        standing(player)
    server.advance(0)
    return [standing(player) for player in players]


def start_match(server, players):
    """Seats `players` at one rated table, with bots if they are fewer than four, and deals."""
    for player in players:
        queue(player)
    if len(players) < 4:
        wait_in_queue(server, players, 20)
        players[0].ok("POST", "/api/queue/bots")
    assert {each["state"] for each in wait_in_queue(server, players, 0)} == {"matched"}
    server.advance(_UNTIL_A_MATCH_STARTS)
    return players[0].until(lambda view: view["phase"] != "waiting")


def walk_out(players):
    """Everyone leaves, and the bots finish the game."""
    for player in players:
        player.command("leave")
    return players[0].until(lambda view: view["phase"] == "over")


def play_short_game(players, hands=1, **settings):
    table_id = players[0].make_table({"hands": hands}, **settings)
    for player in players[1:]:
        player.join(table_id)
    players[0].command("start")
    return play_until(players)


def stats(player):
    return player.ok("GET", "/api/me/stats")


def past_games(player):
    return player.ok("GET", "/api/me/games")["games"]


def my_result(player):
    game = player.ok("GET", player.at("result"))
    return game["seats"][game["seat"]]
