from rest_framework import serializers

from league.models import Email


class FailureSerializer(serializers.ModelSerializer[Email]):
    class Meta:
        model = Email
        fields = ["id", "created_at", "person", "to", "attempts", "error", "due_at"]
