"""How views and serializers are described in OpenAPI."""

from typing import Any

from drf_spectacular import openapi
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from league.api.authentication import BearerAuthentication, CardAuthentication

# People generate clients from the components' names, so these endings must stay.
COMPONENT_ENDINGS = {
    "InputSerializer": "Body",
    "UpdateSerializer": "Changes",
    "Serializer": "Reply",
}


class WayOutSerializer(serializers.Serializer[Any]):
    label = serializers.CharField()  # type: ignore[assignment]
    url = serializers.CharField(
        help_text="The path of the page on which the cause can be put right."
    )


@extend_schema_serializer(component_name="Problem")
class ProblemSerializer(serializers.Serializer[Any]):
    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    detail = serializers.CharField()
    way_out = WayOutSerializer(required=False)


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    match_subclasses = True
    name = "bearer"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class CardScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = CardAuthentication
    name = "card"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "apiKey", "in": "cookie", "name": "card"}


class AutoSchema(openapi.AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        """Any operation can answer with a problem."""
        operation = super().get_operation(*args, **kwargs)
        if operation:
            problem = self.resolve_serializer(ProblemSerializer(), "response")
            operation["responses"]["4XX"] = {
                "content": {"application/problem+json": {"schema": problem.ref}},
                "description": "",
            }
        return operation

    def get_summary(self) -> str:
        return self.get_operation_id().replace("_", " ").capitalize()

    def get_description(self) -> str:  # type: ignore[override]
        """The handler's own docstring, and never the view's."""
        handler = getattr(self.view, self.method.lower())
        return " ".join((handler.__doc__ or "").split())

    def get_filter_backends(self) -> list[Any]:
        if self.method != "GET":
            return []
        return super().get_filter_backends()

    def get_serializer_name(self, serializer: Any, direction: Any) -> str:
        name = type(serializer).__name__
        for ending, published in COMPONENT_ENDINGS.items():
            if name.endswith(ending):
                return name.removesuffix(ending) + published
        return name
