from rest_framework import serializers

from league.api.filters import AnyOfFilterSet
from league.api.serializers.base import ModelInputSerializer
from league.models.records import choices
from league.queries.mail import public_link
from league.rules.rulebook import Base
from tournaments.models import Tournament
from tournaments.queries.entries.entries import places_left

DETAILS = [
    "name",
    "starts_on",
    "ends_on",
    "venue",
    "description",
    "fee",
    "how_to_pay",
    "time_zone",
    "game_minutes",
    "grace_minutes",
    "registration",
    "cap",
    "public",
    "inspection_required",
    "metal_check",
]


class TournamentUpdateSerializer(ModelInputSerializer):
    rulebook = serializers.ChoiceField(
        choices(Base), required=False, help_text="Until a match has begun."
    )
    move_schedule = serializers.BooleanField(
        required=False,
        help_text=(
            "With a new `starts_on` or `time_zone`: unplayed matches, drafts, hours, "
            "breaks and deadlines move too, and keep their times by the hall's clock. "
            "Otherwise they stay."
        ),
    )

    class Meta:
        model = Tournament
        fields = [*DETAILS, "rulebook", "archived", "move_schedule"]


class TournamentInputSerializer(ModelInputSerializer):
    rulebook = serializers.ChoiceField(choices(Base), default=Base.ADVANCED.value)
    weight_limit_g = serializers.DecimalField(
        max_digits=5,
        decimal_places=3,
        required=False,
        help_text="The heaviest player, if not as in the rulebook.",
    )

    class Meta:
        model = Tournament
        fields = [*DETAILS, "rulebook", "weight_limit_g"]
        extra_kwargs = {"time_zone": {"required": False}}


class CopyInputSerializer(ModelInputSerializer):
    teams = serializers.BooleanField(
        default=True, help_text="Enter the same teams, seeded by placing."
    )
    rosters = serializers.BooleanField(
        default=False, help_text="Give them the same figures, unchecked."
    )

    class Meta:
        model = Tournament
        fields = ["name", "starts_on", "teams", "rosters"]


class TournamentSerializer(serializers.ModelSerializer[Tournament]):
    rulebook = serializers.CharField(source="edition.base")
    url = serializers.SerializerMethodField()
    places_left = serializers.SerializerMethodField(help_text="Null with no `cap`.")

    class Meta:
        model = Tournament
        fields = [
            "id",
            "league",
            *DETAILS,
            "rulebook",
            "edition",
            "exceptions",
            "url",
            "places_left",
            "champion",
            "closed_at",
            "archived",
        ]

    def get_places_left(self, tournament: Tournament) -> int | None:
        return places_left(tournament, tournament.entries.all())

    def get_url(self, tournament: Tournament) -> str:
        return public_link(tournament.get_absolute_url())


class TournamentFilter(AnyOfFilterSet):
    class Meta:
        model = Tournament
        fields = ["id", "name", "public", "archived"]
