"""Errors as RFC 9457 problems."""

from collections.abc import Iterator
from dataclasses import asdict
from http import HTTPStatus
from typing import Any

from django.http import JsonResponse
from rest_framework.exceptions import APIException, ValidationError

from league.errors import Refusal, WayOut


def problem(
    status: int,
    detail: str,
    errors: dict[str, str] | None = None,
    way_out: WayOut | None = None,
) -> JsonResponse:
    body = {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "detail": detail,
    }
    if way_out:
        body["way_out"] = asdict(way_out)
    body["errors"] = errors or {}
    response = JsonResponse(
        body,
        status=status,
        content_type="application/problem+json",
        json_dumps_params={"ensure_ascii": not _encodable(detail)},
    )
    if status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    return response


def exception_handler(error: Exception, context: object) -> JsonResponse | None:
    if isinstance(error, Refusal):
        at_fault = {error.field: error.message} if error.field else None
        return problem(error.status, error.message, at_fault, error.way_out)
    if isinstance(error, ValidationError):
        errors = dict(_flatten(error.detail))
        sentences = [
            f"{field}: {text}" if field else text for field, text in errors.items()
        ]
        return problem(400, " ".join(sentences), errors)
    if isinstance(error, APIException):
        return problem(error.status_code, str(error.detail))
    return None


def _flatten(detail: Any, field: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            yield from _flatten(
                inner,
                field if key == "non_field_errors" else f"{field}.{key}".lstrip("."),
            )
    elif isinstance(detail, list):
        for inner in detail:
            yield from _flatten(inner, field)
    else:
        yield field, str(detail)


def _encodable(text: str) -> bool:
    """False for half of a surrogate pair, which JSON can carry and UTF-8 cannot."""
    return not any("\ud800" <= character <= "\udfff" for character in text)
