"""The routes for the photos of a team, a recap or a piece of news."""

from collections.abc import Collection, Sequence
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.serializers.photos import PhotoInputSerializer, PhotoSerializer
from league.models import Photo
from league.models.records import Record
from league.services.photos import prepare_photos


class Gallery(ApiView):
    """A subclass says whose photos these are, and which service changes them."""

    def find_owner(self, ids: dict[str, str]) -> Any:
        raise NotImplementedError

    def subject_of(self, owner: Any) -> Record | None:
        """The record that the photos are attached to."""
        raise NotImplementedError

    def change(
        self, owner: Any, added: Sequence[bytes], removed: Collection[str]
    ) -> None:
        raise NotImplementedError


class PhotosView(Gallery):
    serializer_class = PhotoSerializer

    @extend_schema(responses=PhotoSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        """Each is at its owner's page address, followed by `photos/{id}/`."""
        subject = self.subject_of(self.find_owner(ids))
        return self.list_response(Photo.on(subject) if subject else [])

    @extend_schema(request=PhotoInputSerializer, responses={201: PhotoSerializer})
    def post(self, request: Request, **ids: str) -> Response:
        owner = self.find_owner(ids)
        upload = self.validated(PhotoInputSerializer)["file"]
        self.change(owner, prepare_photos([upload]), [])
        subject = self.subject_of(owner)
        assert subject
        reply = self.get_serializer(Photo.on(subject).last())
        return Response(reply.data, status=status.HTTP_201_CREATED)


class PhotoView(Gallery):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        self.change(self.find_owner(ids), [], [ids["photo"]])
        return Response(status=status.HTTP_204_NO_CONTENT)
