"""Gives a change that can reach later games a second address, which only says what it would do."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from rest_framework import serializers

from boardtime.api.routing import F, Routes, Shape
from boardtime.api.serializers import Body
from league.models import Actor
from league.models.records import choices
from league.queries.access import authorize
from league.rules.access import Action
from tournaments.services.results.later_games import LaterGames
from tournaments.services.results.previews import Preview, preview


class CorrectionBody(Body):
    later_games = serializers.ChoiceField(
        choices(LaterGames),
        required=False,
        help_text="Needed if this changes who was in a match already begun.",
    )

    def validate_later_games(self, choice: str) -> LaterGames:
        return LaterGames(choice)


def sentences(meaning: str) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.CharField(), allow_null=True, help_text=meaning
    )


class PreviewReply(Body):
    changes = sentences(
        "Null if later games have begun, so that `later_games` is needed."
    )
    if_voided = sentences("What then follows from `void`.")
    if_kept = sentences(
        "What then follows from `keep`. Null too if they cannot be kept."
    )
    why_not_kept = serializers.CharField()


def with_preview(
    route: Routes, address: str, body: Shape, reply: Shape
) -> Callable[[F], F]:
    """Registers the endpoint at `address`, and its preview as a POST to `preview/` under it."""
    path = address.split()[1]
    subject = path[path.index("<") + 1 : path.index(">")]

    def register(endpoint: F) -> F:
        @wraps(endpoint)
        def trial(actor: Actor, **arguments: Any) -> Preview:
            tournament = arguments[subject].tournament
            # A preview tells of drafts too.
            authorize(actor, Action.DRAW, tournament)
            return preview(
                tournament,
                lambda later: endpoint(actor, **arguments | {"later_games": later}),
            )

        trial.__name__, trial.__doc__ = (
            f"preview_{endpoint.__name__}",
            "Changes nothing.",
        )
        route(f"POST {path}preview/", body, PreviewReply, 200)(trial)
        return route(address, body, reply, 200)(endpoint)

    return register
