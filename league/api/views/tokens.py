from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.serializers.tokens import (
    NewTokenSerializer,
    TokenInputSerializer,
    TokenSerializer,
)
from league.models import ApiToken
from league.queries.access import find
from league.services.accounts import tokens


@extend_schema(tags=["Accounts and the installation"])
class TokensView(ApiView):
    serializer_class = TokenSerializer

    @extend_schema(operation_id="list_tokens", responses=TokenSerializer(many=True))
    def get(self, request: Request) -> Response:
        return self.list_response(self.actor.signed_in().api_tokens.all())

    @extend_schema(
        operation_id="add_token",
        request=TokenInputSerializer,
        responses={201: NewTokenSerializer},
    )
    def post(self, request: Request) -> Response:
        data = self.validated(TokenInputSerializer)
        record, secret = tokens.add_token(self.actor, data["name"])
        token = {"id": record.id, "name": record.name, "token": secret}
        return Response(NewTokenSerializer(token).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Accounts and the installation"])
class RevokeTokenView(ApiView):
    @extend_schema(operation_id="revoke_token", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        api_token = find(ApiToken, self.actor, ids["api_token"])
        tokens.revoke_token(self.actor, api_token)
        return Response(status=status.HTTP_204_NO_CONTENT)
