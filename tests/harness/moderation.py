"""What a moderator sends and reads."""


def overview(moderator):
    return moderator.ok("GET", "/api/moderation")


def open_reports(moderator):
    return [report for about in overview(moderator)["reported"] for report in about["reports"]]


def logged(moderator, *fields):
    """Oldest first."""
    entries = overview(moderator)["log"]["entries"][::-1]
    return [tuple(entry[field] for field in fields) for entry in entries]


def try_to(moderator, penalty, player, **body):
    return moderator.http.put(f"/api/moderation/players/{player.id}/{penalty}", json=body)


def impose(moderator, penalty, player, **body):
    assert try_to(moderator, penalty, player, **body).is_success


def lift(moderator, penalty, player):
    moderator.ok("DELETE", f"/api/moderation/players/{player.id}/{penalty}")
