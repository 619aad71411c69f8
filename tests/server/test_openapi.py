"""Schemathesis makes requests, good and bad, from the OpenAPI description."""

import numpy  # noqa: F401 - or Hypothesis may find it half imported by the server's thread
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.harness.daily import TODAY, hold_expert
from tests.harness.members import appoint, member, play_short_game
from tests.harness.tournaments import Club

EXAMPLES = 4  # for each route and each mode

schemathesis.serializer.alias("application/x-ndjson", "text/plain")


def try_out(operation, mode, server, player, real_ids):
    @settings(max_examples=EXAMPLES, phases=[Phase.generate])
    @given(operation.as_strategy(generation_mode=mode), st.sampled_from([True, True, False]))
    def send(case, uses_real_ids):
        # Made-up ids alone would never get past "there is no such table".
        for name in (case.path_parameters or ()) if uses_real_ids else ():
            case.path_parameters[name] = real_ids[name]
        case.headers = {"authorization": f"Bearer {player.token}"}
        response = case.call(base_url=server.url)
        case.validate_response(response, checks=[not_a_server_error, response_schema_conformance])
        statuses.append(response.status_code)

    statuses = []
    send()
    return statuses


def test_no_request_made_from_the_description_causes_a_server_error(server):
    host, friend = server.guest("Host"), server.guest("Friend")
    play_short_game([host, friend])
    real_ids = {"replay_id": host.command("share", {"number": 1})["id"], "person": friend.id}
    real_ids["puzzle_id"] = host.ok("GET", "/api/puzzles/next")["id"]
    real_ids["game_id"] = "game-on-a-phone"
    real_ids["date"] = TODAY
    real_ids["number"] = 1
    hold_expert(server)
    described = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
    operations = [each.ok() for each in described.get_all_operations()]
    moderator, accused = appoint(server, member(server, "Moderator")), server.guest()
    statuses = []
    for operation in operations:
        host = server.guest()  # the route before may have signed the last one out
        real_ids["table_id"] = host.make_table()
        friend.join(host.table_id)
        if "host" not in operation.tags:
            host.command("start")
        if "{tournament_id}" in operation.path:
            club = Club(server, 1, organiser=host)
            real_ids["tournament_id"] = club.id
            if operation.method.upper() == "GET":
                club.do("start")
                club.hurry()
        is_moderators = "moderation" in operation.tags
        real_ids["person"] = (accused if is_moderators else friend).id
        can_be_wrong = operation.body or operation.query  # any text is a path's id
        for mode in GenerationMode if can_be_wrong else [GenerationMode.POSITIVE]:
            statuses += try_out(
                operation, mode, server, moderator if is_moderators else host, real_ids
            )
    assert len(operations) > 50
    assert statuses.count(200) > len(operations) and statuses.count(400) > len(operations)
