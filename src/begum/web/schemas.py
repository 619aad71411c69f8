"""The shapes of the API's plain JSON values, for the OpenAPI description.

The rule book and the coach write these themselves. They are described here, and never checked or
changed on the way out. The client's types are generated from that description.
"""

from typing import Annotated, Any, Literal, NotRequired, get_type_hints

from pydantic import ConfigDict, GetPydanticSchema, TypeAdapter, with_config
from typing_extensions import TypedDict

from begum import rules
from begum.coach import results
from begum.rules.options import Choice
from begum.rules.rule_set import OPTIONS


def _described_as(shape: Any) -> GetPydanticSchema:
    # As a list's items, since pydantic names a nested shape but spells out the outermost one.
    schema = TypeAdapter(list[shape]).core_schema
    return GetPydanticSchema(get_pydantic_json_schema=lambda _, describe: describe(schema)["items"])


def _house_rules() -> dict[str, Any]:
    hints = get_type_hints(rules.Rules)
    return {
        key: Literal[option.words] if isinstance(option, Choice) else hints[key]
        for key, option in OPTIONS.items()
    }


Rules = TypedDict("Rules", _house_rules(), total=False)  # type: ignore[misc]
RulesField = Annotated[dict[str, Any], _described_as(Rules)]


class Proof(TypedDict):
    version: int
    commitment: str
    seed: str
    values: list[str]


HandRecord = TypedDict(
    "HandRecord",
    {
        "rules": RulesField,
        "number": NotRequired[int],
        "totals": list[int],
        "pass": rules.Direction,
        "deal": list[list[str]],
        "passed": NotRequired[list[list[str]]],
        "plays": list[str],
        "proof": NotRequired[Proof],
        "names": NotRequired[list[str | None]],
        "seat": NotRequired[int],
    },
)
RecordField = Annotated[dict[str, Any], _described_as(HandRecord)]


class Summary(TypedDict):
    """Points are par, plus play, plus luck. Those three are null in an unfinished hand."""

    points: int | None
    par: float | None
    play: float
    luck: float | None
    grades: dict[results.Grade, int]


class CostlyMoment(TypedDict):
    hand: int
    verdict: results.Verdict


class GameReview(Summary):
    hands: int
    costliest: list[CostlyMoment]


with_config(ConfigDict(use_attribute_docstrings=True))(results.Choice)
ReasonField = Annotated[dict[str, Any], _described_as(results.Reason)]
ContrastField = Annotated[dict[str, Any], _described_as(results.Contrast)]
VerdictField = Annotated[dict[str, Any], _described_as(results.Verdict)]
SummaryField = Annotated[dict[str, Any], _described_as(Summary)]
HandReviewField = Annotated[dict[str, Any], _described_as(results.HandReview)]
GameReviewField = Annotated[dict[str, Any], _described_as(GameReview)]
