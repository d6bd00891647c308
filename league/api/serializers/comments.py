from rest_framework import serializers

from league.api.fields import LongTextField
from league.api.serializers.base import InputSerializer
from league.models import Comment


class CommentInputSerializer(InputSerializer):
    text = LongTextField()


class CommentSerializer(serializers.ModelSerializer[Comment]):
    class Meta:
        model = Comment
        fields = ["id", "author", "created_at", "text"]
