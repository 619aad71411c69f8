"""The description has all that the first release's had. Never edit the sample."""

import json
from pathlib import Path

import pytest

RELEASED = json.loads((Path(__file__).parent / "first/openapi.json").read_text(encoding="utf-8"))
PROSE = {"description", "summary", "title", "examples", "version"}


def is_vague(schema):
    """An object of any fields, which may now be described more closely."""
    return schema.get("type") == "object" and "properties" not in schema


def lost(old, new, place=""):
    if isinstance(old, dict) and isinstance(new, dict):
        if is_vague(old) and ("$ref" in new or new.get("type") == "object"):
            return []
        keys = old.keys() if place.endswith("properties") else old.keys() - PROSE
        return [each for key in keys for each in lost(old[key], new.get(key), f"{place}/{key}")]
    if isinstance(old, list) and isinstance(new, list):
        return [f"{place}/{item}" for item in old if all(lost(item, other, place) for other in new)]
    return [] if old == new else [place]


def newly_required(old, new):
    requests = json.dumps(
        [[op.get("requestBody") for op in path.values()] for path in old["paths"].values()]
    )
    return [
        f"{name}.{field}"
        for name, schema in old["components"]["schemas"].items()
        if f'/{name}"' in requests
        for field in new["components"]["schemas"][name].get("required", ())
        if field not in schema.get("required", ())
    ]


def test_nothing_released_is_lost_and_no_request_needs_more(server):
    today = server.app.openapi()
    assert lost(RELEASED, today) == []
    assert newly_required(RELEASED, today) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [('"/api/presets"', '"/api/rule-sets"'), ('"why_not"', '"banned"'), ('"thumbs_up", ', "")],
)
def test_a_lost_route_field_or_value_would_be_noticed(old, new):
    assert lost(RELEASED, json.loads(json.dumps(RELEASED).replace(old, new)))
