"""Why a service said no. Each message is a sentence for the person who asked."""

from dataclasses import dataclass


@dataclass(frozen=True)
class WayOut:
    """The page on which the cause of a refusal can be put right."""

    label: str
    url: str


class Refusal(Exception):
    status = 400

    def __init__(
        self, message: str, field: str | None = None, way_out: WayOut | None = None
    ) -> None:
        super().__init__(message)
        self.message = message
        self.field = field
        self.way_out = way_out


class Invalid(Refusal):
    """The input is wrong, whatever the state of things."""


class SignInNeeded(Refusal):
    status = 401

    def __init__(self) -> None:
        super().__init__("Sign in to do this.")


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class Conflict(Refusal):
    """The request would be fine at another time."""

    status = 409


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429
