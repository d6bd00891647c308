from rest_framework import serializers

from league.api.fields import LongTextField
from league.api.serializers.base import InputSerializer
from tournaments.models import Announcement
from tournaments.services import announcements


class NewsInputSerializer(InputSerializer):
    title = serializers.CharField(max_length=120, required=False, allow_blank=True)
    text = LongTextField()


class AnnouncementInputSerializer(NewsInputSerializer):
    kind = serializers.ChoiceField(
        [kind.value for kind in announcements.IN_WORDS], default="news"
    )


class AnnouncementSerializer(serializers.ModelSerializer[Announcement]):
    class Meta:
        model = Announcement
        fields = [
            "id",
            "tournament",
            "created_at",
            "edited_at",
            "kind",
            "title",
            "text",
            "stage",
            "changes",
        ]
