from rest_framework import serializers

from league.api.serializers.base import InputSerializer
from league.models import Photo


class PhotoInputSerializer(InputSerializer):
    file = serializers.FileField(help_text="A JPEG, PNG or WebP.")


class PhotoSerializer(serializers.ModelSerializer[Photo]):
    class Meta:
        model = Photo
        fields = ["id", "author", "created_at"]
