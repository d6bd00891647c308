from rest_framework import serializers

from league.api.fields import LongTextField
from league.api.serializers.base import InputSerializer
from tournaments.models import Announcement
from tournaments.services import announcements


class AnnouncementInputSerializer(InputSerializer):
    kind = serializers.ChoiceField(
        [kind.value for kind in announcements.IN_WORDS], default="news"
    )
    text = LongTextField()


class AnnouncementSerializer(serializers.ModelSerializer[Announcement]):
    class Meta:
        model = Announcement
        fields = ["id", "tournament", "created_at", "kind", "text", "stage", "changes"]
