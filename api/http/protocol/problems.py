"""Every error as an RFC 9457 problem document."""

import json
import logging
from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse, Response
from sqlalchemy.exc import DataError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from starlette.exceptions import HTTPException

from engine.errors import ConflictError, ForbiddenError, InputError, NotFoundError, RuleboundError
from engine.facts.vocabulary import FactsError

log = logging.getLogger(__name__)


def problem(
    status: int, detail: str, errors: Mapping[str, str] | None = None, headers: Mapping[str, str] | None = None
) -> Response:
    body: dict[str, object] = {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "detail": detail,
    }
    if errors:
        body["errors"] = [{"pointer": f"#/{place}", "detail": reason} for place, reason in errors.items()]
    return Response(json.dumps(body), status, headers, "application/problem+json")


def problem_for(error: Exception) -> Response:
    """The problem document for an exception, with the HTTP status that fits it."""
    match error:
        case FactsError():
            return problem(422, str(error), {f"facts/{name}": reason for name, reason in error.reasons.items()})
        case NotFoundError():
            return problem(404, str(error))
        case ForbiddenError():
            return problem(403, str(error))
        case ConflictError():
            return problem(409, str(error))
        case InputError():
            return problem(422, str(error))
        case RuleboundError():
            return problem(503, str(error))
        case OperationalError() | InterfaceError():
            log.error("The database failed: %s", error.orig)
            return problem(503, "The database cannot be reached, so no ruling was made. Try again.")
        case DataError():
            return problem(422, "A value cannot be stored or looked up: it holds a null character, or is too large.")
        case PoolTimeoutError():
            return problem(503, "The database is too busy, so no ruling was made. Try again.")
        case HTTPException():
            return problem(error.status_code, error.detail, headers=error.headers)
        case RequestValidationError():
            reasons = {"/".join(map(str, e["loc"][1:])) or "body": str(e["msg"]) for e in error.errors()[:20]}
            return problem(422, "\n".join(f"{place}: {reason}." for place, reason in reasons.items()), reasons)
    return problem(500, "Something went wrong in the service. The log has the cause.")


def _reported(request: Request, error: Exception) -> Response:
    """Answers an exception with its problem document.

    A browser that follows a link, such as an export, after its session has ended is sent to sign in.
    """
    response = problem_for(error)
    if response.status_code == HTTPStatus.UNAUTHORIZED and request.headers.get("sec-fetch-mode") == "navigate":
        depth = request.scope["raw_path"].count(b"/") - 1
        return RedirectResponse("../" * depth or "./", HTTPStatus.SEE_OTHER)
    return response


def report_problems(app: FastAPI) -> None:
    """Makes the application answer every exception with a problem document."""
    for kind in (
        RuleboundError,
        OperationalError,
        InterfaceError,
        DataError,
        PoolTimeoutError,
        HTTPException,
        RequestValidationError,
        Exception,
    ):
        app.add_exception_handler(kind, _reported)
