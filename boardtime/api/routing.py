"""Makes DRF views and their OpenAPI description from plain functions.

An endpoint takes the caller, the records named in its address and its body's fields, and returns what the
reply shows. A reply given as `[Serializer]` is a list, in pages.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from django.http import HttpResponseBase
from django.urls import URLPattern, path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.pagination import LimitOffsetPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.views import APIView

from boardtime.api.filters import Extra, Filters
from boardtime.api.serializers import Problem, Reply
from inspections.models import Shift
from league.errors import Forbidden, SignInNeeded
from league.models import Actor
from league.views.pages import actor_of, record_finder

Shape = type[BaseSerializer[Any]]
F = TypeVar("F", bound=Callable[..., Any])
CSV = "text/csv"


class Pages(LimitOffsetPagination):
    default_limit = 200
    max_limit = 1000


class AnyAccept(DefaultContentNegotiation):
    """Each address answers in one way, so a client that asks for CSV is not refused a CSV file."""

    def select_renderer(
        self, request: Request, renderers: Any, format_suffix: str | None = None
    ) -> Any:
        return renderers[0], renderers[0].media_type


class Endpoint(APIView):
    content_negotiation_class = AnyAccept
    pagination_class = Pages

    def finalize_response(
        self, request: Request, response: Any, *args: Any, **kwargs: Any
    ) -> Any:
        if isinstance(response, Response):
            # A reply and its view point to each other, so its data would wait for a long garbage collection.
            response.add_post_render_callback(
                lambda rendered: setattr(rendered, "data", None)
            )
        return super().finalize_response(request, response, *args, **kwargs)


class Routes:
    def __init__(self, tag: str, tablets: bool = False) -> None:
        """Only routes for `tablets` take a PIN's token. Their endpoints get it as `shift`, or None."""
        self.tag, self.tablets = tag, tablets
        self.handlers: dict[str, dict[str, Callable[..., Any]]] = {}

    def __call__(
        self,
        route: str,
        body: Shape | None = None,
        reply: Shape | list[Shape] | None = None,
        status: int = 0,
        file: str = "",
        filters: Extra | None = None,
        query: Shape | None = None,
    ) -> Callable[[F], F]:
        """`route` is a method and an address. A POST answers 201 unless `status` says otherwise.

        An endpoint that answers with a `file` names its media type, and returns the response itself.
        The fields of `query` come from the query string, and go to the endpoint as a body's do.
        """
        method, address = route.split()
        status = status or (
            204 if reply is None and not file else 201 if method == "POST" else 200
        )

        def register(endpoint: F) -> F:
            shown = reply[0](many=True) if isinstance(reply, list) else reply
            list_filters = (
                Filters(reply[0], filters or {}) if isinstance(reply, list) else None
            )
            parameters: list[Any] = (
                list_filters.parameters() if list_filters and method == "GET" else []
            )
            if query:
                parameters.append(query)
            described = extend_schema(
                parameters=parameters,
                operation_id=endpoint.__name__,
                summary=endpoint.__name__.replace("_", " ").capitalize(),
                description=" ".join((endpoint.__doc__ or "").split()),
                tags=[self.tag],
                request=body,
                responses={
                    **(
                        {(status, file): OpenApiTypes.BINARY}
                        if file
                        else {status: shown}
                    ),
                    ("4XX", "application/problem+json"): Problem,
                },
            )
            self.handlers.setdefault(address, {})[method.lower()] = described(
                _handler(
                    endpoint, body, reply, status, self.tablets, list_filters, query
                )
            )
            return endpoint

        return register


def url_patterns(*groups: Routes) -> list[URLPattern]:
    handlers: dict[str, dict[str, Callable[..., Any]]] = {}
    for group in groups:
        for address, methods in group.handlers.items():
            handlers.setdefault(address, {}).update(methods)
    return [
        path(
            address.replace("<", "<slug:"),
            type("View", (Endpoint,), methods).as_view(),  # type: ignore[attr-defined]
        )
        for address, methods in handlers.items()
    ]


def _handler(
    endpoint: Callable[..., Any],
    body: Shape | None,
    reply: Shape | list[Shape] | None,
    status: int,
    tablets: bool,
    list_filters: Filters | None,
    query: Shape | None,
) -> Callable[..., HttpResponseBase]:
    find_records = record_finder(endpoint)

    def handle(view: APIView, request: Request, **ids: str) -> HttpResponseBase:
        shift = request.auth if isinstance(request.auth, Shift) else None
        if shift and not tablets:
            raise Forbidden("A PIN opens only the inspection station.")
        actor = shift.actor if shift else actor_of(request)
        if request.method not in ("GET", "HEAD") and not actor.known:
            raise SignInNeeded
        # Work that was queued offline names its author, who may no longer be the one signed in.
        if (author := request.headers.get("Boardtime-Author")) and not actor.is_author(
            author
        ):
            raise SignInNeeded
        arguments = find_records(actor, ids) | ({"shift": shift} if tablets else {})
        if body:
            fields = body(
                data=request.data,
                partial=request.method == "PATCH",
                context={"actor": actor},
            )
            fields.is_valid(raise_exception=True)
            arguments |= fields.validated_data
        filters = request.query_params.copy()
        if query:
            asked = query(data=request.query_params)
            asked.is_valid(raise_exception=True)
            arguments |= asked.validated_data
            for name in asked.fields:  # type: ignore[attr-defined]
                filters.pop(name, None)
        outcome = endpoint(actor, **arguments)
        if isinstance(outcome, HttpResponseBase):
            return outcome
        if isinstance(reply, list):
            assert list_filters
            shown, pages = partial(_shown, reply[0], actor), Pages()
            rows = list_filters.apply(outcome, filters, shown)
            response = pages.get_paginated_response(
                shown(pages.paginate_queryset(rows, request) or [])
            )
            response.status_code = status
            return response
        return Response(
            reply and reply(outcome, context=_context(reply, actor, [outcome])).data,
            status,
        )

    return handle


def _shown(reply: Shape, actor: Actor, rows: list[Any]) -> Any:
    return reply(rows, many=True, context=_context(reply, actor, rows)).data


def _context(reply: Shape, actor: Actor, rows: list[Any]) -> dict[str, Any]:
    return reply.context_for(actor, rows) if rows and issubclass(reply, Reply) else {}
