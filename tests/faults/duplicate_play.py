"""People who play the daily deals and tournaments, and note the results that they are told."""

import asyncio

_ROUNDS = 2
_END_ROUND_CHANCE = 0.25


async def play_the_day(player):
    """Two taps race to begin it, and must lead to one table."""
    first, second = await asyncio.gather(*(player.call("POST", "/api/daily") for _ in range(2)))
    if first["date"] == second["date"] and first != second:
        player.observed.unexpected.append(f"One person began {first} and {second}")
    for table in {each["id"]: each for each in (first, second)}.values():
        await player.play(table["id"])
        result = (await player.call("GET", f"/api/daily/{table['date']}"))["result"]
        points = result and [hand["points"] for hand in result["hands"]]
        player.observed.daily_points[table["id"]] = points


async def hold_a_tournament(organiser, players, rng):
    settings = {"name": "Club night", "rounds": _ROUNDS, "hands": 1, "timer": 15}
    code = (await organiser.call("POST", "/api/tournaments", settings))["id"]
    path = f"/api/tournaments/{code}"
    await asyncio.gather(*(player.call("POST", f"{path}/join") for player in players))
    for number in range(1, _ROUNDS + 1):
        this_round = {"round": number}
        # Two taps again. A round may be over before an unanswered try is repeated.
        begun = ("round_running", "not_allowed", "tournament_over")
        await asyncio.gather(
            *(organiser.call("POST", f"{path}/start", this_round, begun) for _ in range(2))
        )
        async with asyncio.TaskGroup() as group:
            for player in players:
                group.create_task(_play_the_round(player, path))
            if rng.random() < _END_ROUND_CHANCE:
                await asyncio.sleep(rng.uniform(0, 2))
                await organiser.call("POST", f"{path}/end-round", this_round)
        while (view := await organiser.call("GET", path))["phase"] == "playing":  # noqa: ASYNC110
            await asyncio.sleep(0.3)
    organiser.observed.tournaments[code] = view


async def _play_the_round(player, path):
    await player.play((await player.call("GET", path))["table"])
