"""Every refusal as `{"error": CODE, "message": TEXT}`, with its status."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from begum.infra.database import StoreError
from begum.rules import RuleError
from begum.rules.errors import quote
from begum.table import Refusal

_CODES = {
    400: "bad_request bad_name bad_card bad_deal bad_pass bad_rules bad_record bad_proof"
    " bad_password bad_remark bad_position too_many_hands bad_time",
    401: "no_session",
    403: "wrong_origin wrong_password wrong_code banned phrases_only not_seated not_host"
    " hints_off in_rated_game in_duplicate_game sealed not_organiser removed"
    " muted name_fixed not_moderator is_moderator",
    404: "no_table no_person no_route bad_link no_hand no_replay no_puzzle no_day"
    " no_tournament no_round",
    405: "wrong_method",
    408: "too_slow",
    409: "table_full game_started not_started game_not_over stale_decision move_id_reused"
    " not_allowed not_your_turn card_not_held must_lead_lowest_club must_follow_suit"
    " no_points_on_first_trick hearts_not_broken name_taken"
    " hands_missing game_differs wrong_person"
    " round_running no_players tournament_closed tournament_full tournament_over report_closed",
    413: "too_large",
    429: "rate_limited too_many_tables too_many_sockets too_many_tournaments",
    431: "headers_too_large",
    503: "server_full cannot_store not_ready coach_busy table_unreadable",
}
STATUS = {code: status for status, codes in _CODES.items() for code in codes.split()}

REFUSALS = (Refusal, RuleError, StoreError, ValidationError)


def as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case RuleError():
            return Refusal(error.code, error.message)
        case StoreError():
            return Refusal("cannot_store", "The server could not save this. Send it again.")
        case ValidationError() | RequestValidationError():
            return Refusal("bad_request", _first_fault(error.errors()))
        case HTTPException(status_code=405):
            return Refusal("wrong_method", "This route does not take that method.")
        case HTTPException(status_code=400):
            return Refusal("bad_request", "The body is not JSON in UTF-8.")
        case HTTPException():
            return Refusal("no_route", "There is nothing at this address.")
    raise error


def _first_fault(faults: Sequence[Mapping[str, Any]]) -> str:
    fault = faults[0]
    if fault["type"] == "json_invalid":
        return f"The body is not JSON: {fault['ctx']['error']}."
    place = [part for part in fault["loc"] if part not in ("body", "query", "path")]
    cause = str(fault["msg"]).removeprefix("Value error, ")
    return f"{quote(place[0])}: {cause}." if place else f"{cause}."


def refusal_fields(refusal: Refusal) -> dict[str, object]:
    end = {} if refusal.until is None else {"until": round(refusal.until * 1000)}
    return {"error": refusal.code, "message": refusal.message, **end}


def refusal_response(error: Exception) -> Response:
    refusal = as_refusal(error)
    status = STATUS[refusal.code]
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if status in (429, 503):
        headers["retry-after"] = "5"
    elif status == 401:
        headers["www-authenticate"] = "Bearer"
    return JSONResponse(refusal_fields(refusal), status, headers)


def answer_refusals(app: FastAPI) -> None:
    async def answer(_: Request, error: Exception) -> Response:
        return refusal_response(error)

    for kind in (Refusal, RuleError, StoreError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, answer)
