"""The view that every API view extends."""

from functools import cached_property
from typing import Any

from django_filters import FilterSet
from rest_framework.generics import GenericAPIView
from rest_framework.metadata import SimpleMetadata
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from league.errors import Forbidden, SignInNeeded
from league.models import Account, Actor


class IgnoreAccept(DefaultContentNegotiation):
    """Each address answers in one way, so asking for CSV is no reason to refuse."""

    def select_renderer(
        self, request: Request, renderers: Any, format_suffix: str | None = None
    ) -> Any:
        return renderers[0], renderers[0].media_type


class MetadataWithoutActions(SimpleMetadata):
    """OPTIONS would describe a view's reply as if it were the input."""

    def determine_actions(self, request: Request, view: Any) -> dict[str, Any]:
        return {}


class ApiView(GenericAPIView[Any]):
    """A handler finds its records, validates its input, calls a service and replies.

    In that order, so that a 404 comes before a 400. `serializer_class` is the reply's.
    Services check the caller's rights themselves.
    """

    content_negotiation_class = IgnoreAccept
    metadata_class = MetadataWithoutActions  # type: ignore[assignment]
    # For a long list: the filters that the database applies. See filters.py.
    filterset_class: type[FilterSet] | None = None
    # Query parameters that the view reads itself, and that are not filters.
    own_parameters: tuple[str, ...] = ()
    accepts_pin = False
    takes_anonymous_posts = False

    @cached_property
    def actor(self) -> Actor:
        if isinstance(self.request.user, Account):
            return Actor(self.request.user)
        if isinstance(self.request.auth, Actor):
            return self.request.auth
        return Actor()

    def check_permissions(self, request: Request) -> None:
        if request.method == "OPTIONS" or request.method not in self.allowed_methods:
            return
        has_token = request.auth is not None and not isinstance(request.auth, Actor)
        has_pin = has_token and not request.user.is_authenticated
        if has_pin and not self.accepts_pin:
            raise Forbidden("A PIN opens only the inspection station.")
        open_to_all = request.method in ("GET", "HEAD") or self.takes_anonymous_posts
        if not (open_to_all or self.actor.known):
            raise SignInNeeded
        # Work queued offline names its author, who may since have signed out.
        author = request.headers.get("Boardtime-Author")
        if author and not self.actor.is_author(author):
            raise SignInNeeded

    def validated(self, serializer_class: type[BaseSerializer[Any]]) -> Any:
        """The request's body as a dict, or a 400.

        A PATCH may leave out any field, so its service takes a TypedDict of changes.
        """
        serializer = serializer_class(
            data=self.request.data,
            partial=self.request.method == "PATCH",
            context=self.get_serializer_context(),
        )
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)

    def list_response(self, rows: Any, status: int = 200) -> Response:
        """One filtered page of a queryset or a list."""
        page = self.paginate_queryset(self.filter_queryset(rows))
        serializer = self.get_serializer(page, many=True)
        response = self.get_paginated_response(serializer.data)
        response.status_code = status
        return response

    def finalize_response(
        self, request: Request, response: Any, *args: Any, **kwargs: Any
    ) -> Any:
        if isinstance(response, Response):
            response.add_post_render_callback(_release_data)
        return super().finalize_response(request, response, *args, **kwargs)


def _release_data(response: Any) -> None:
    """A response and its view refer to each other, so its data would stay in memory."""
    response.data = None
