from typing import Any

from django.db.models import QuerySet
from django.http import FileResponse
from rest_framework import serializers

from boardtime.api.previews import CorrectionBody, PreviewReply
from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Ref, Reply, Text, prose
from boardtime.api.topics.matches import MatchReply, ResultReply, ScoreBody
from boardtime.api.topics.waivers import (
    CommentBody,
    CommentReply,
    PhotoBody,
    PhotoReply,
)
from games.models import Protest, Ruling
from games.rules.protests import Remedy
from games.services.protests import protests, rulings
from inspections.models import Equipment, Figure, Waiver
from league.downloads import photo_response
from league.models import Actor, Comment, League, Photo
from league.models.records import choices
from league.services.photos import prepare_photos
from tournaments.models import Match, Tournament
from tournaments.queries.results.dependence import depending_on
from tournaments.rules.outcomes import Side
from tournaments.services.results.previews import Preview, preview

route = Routes("Protests and rulings")


class ProtestBody(Body):
    text = prose()
    rule = Text(max_length=150)
    period = serializers.IntegerField(
        min_value=0,
        max_value=99,
        required=False,
        allow_null=True,
        help_text="0 is before kickoff; 5 is overtime.",
    )
    moment = Text(max_length=100, help_text="The clock or the play.")
    call = serializers.BooleanField(
        default=False, help_text="It disputes the referee's call."
    )


class RemedyBody(ScoreBody):
    type = serializers.ChoiceField(choices(Remedy))
    figure = Ref(Figure, required=False)
    side = serializers.ChoiceField(
        choices(Side), required=False, help_text="Whose coach is punished."
    )
    until = serializers.DateField(
        required=False, help_text="The last day of a suspension."
    )


class RulingBody(CorrectionBody):
    reason = prose()
    remedy = RemedyBody()
    supersedes = serializers.CharField(
        required=False,
        help_text="The id of a ruling in force at your own level, to replace it.",
    )
    cites = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=10**8),
        required=False,
        max_length=20,
        help_text="Numbers of rulings.",
    )


class SearchBody(Body):
    words = serializers.CharField(
        max_length=200, help_text="A ruling's number, or words to find."
    )


class RemedyReply(Body):
    type = serializers.ChoiceField(choices(Remedy), source="remedy")
    figure = serializers.CharField(source="figure_id", allow_null=True)
    team = serializers.CharField(source="team_id", allow_null=True)
    until = serializers.DateField(allow_null=True)


class RulingReply(Reply):
    remedy = RemedyReply(source="*")
    result = ResultReply(allow_null=True)
    final = serializers.BooleanField()

    class Meta:
        model = Ruling
        fields = [
            *(
                "id",
                "protest",
                "number",
                "created_at",
                "level",
                "final",
                "ruled_by",
                "reason",
                "remedy",
            ),
            *("result", "supersedes", "upholds", "cites"),
        ]


class ProtestReply(Reply):
    rulings = RulingReply(many=True)

    class Meta:
        model = Protest
        fields = [
            *(
                "id",
                "tournament",
                "subject",
                "match",
                "waiver",
                "inspection",
                "created_at",
                "filed_by",
            ),
            *("text", "rule", "period", "moment", "level", "settled", "rulings"),
        ]


@route("GET tournaments/<tournament>/protests/", reply=[ProtestReply])
def list_protests(actor: Actor, tournament: Tournament) -> QuerySet[Protest]:
    actor.signed_in()
    return tournament.protests.visible_to(actor).prefetch_related(
        "rulings__result", "rulings__cites"
    )


@route("POST matches/<match>/protests/", ProtestBody, ProtestReply)
def file_protest(actor: Actor, match: Match, **fields: Any) -> Protest:
    return protests.file_protest(actor, match, **fields)


@route("POST waivers/<waiver>/appeal/", CommentBody, ProtestReply)
def appeal_waiver(actor: Actor, waiver: Waiver, text: str) -> Protest:
    return protests.appeal_waiver(actor, waiver, text)


@route("POST figures/<figure>/appeal/", CommentBody, ProtestReply)
def appeal_figure_inspection(actor: Actor, figure: Figure, text: str) -> Protest:
    return protests.appeal_inspection(actor, figure, text)


@route("POST equipment/<equipment>/appeal/", CommentBody, ProtestReply)
def appeal_equipment_inspection(
    actor: Actor, equipment: Equipment, text: str
) -> Protest:
    return protests.appeal_inspection(actor, equipment, text)


@route("GET protests/<protest>/", reply=ProtestReply)
def get_protest(actor: Actor, protest: Protest) -> Protest:
    return protest


@route("GET protests/<protest>/matches/", reply=[MatchReply])
def list_dependent_matches(actor: Actor, protest: Protest) -> QuerySet[Match]:
    """Those whose teams hang on the protested result."""
    later = depending_on([protest.match] if protest.match else [])
    return Match.objects.visible_to(actor).filter(id__in=[match.id for match in later])


@route("GET protests/<protest>/comments/", reply=[CommentReply])
def list_protest_replies(actor: Actor, protest: Protest) -> QuerySet[Comment]:
    return Comment.on(protest)


@route("POST protests/<protest>/comments/", CommentBody, CommentReply)
def reply_to_protest(actor: Actor, protest: Protest, text: str) -> Comment:
    return protests.reply(actor, protest, text)


@route("GET protests/<protest>/photos/", reply=[PhotoReply])
def list_protest_photos(actor: Actor, protest: Protest) -> QuerySet[Photo]:
    return Photo.on(protest)


@route("POST protests/<protest>/photos/", PhotoBody, PhotoReply)
def add_protest_photo(actor: Actor, protest: Protest, file: Any) -> Photo:
    return protests.add_photos(actor, protest, prepare_photos([file]))[0]


@route("GET protests/<protest>/photos/<photo>/", status=200)
def download_protest_photo(actor: Actor, protest: Protest, photo: str) -> FileResponse:
    return photo_response(protest, photo)


@route("POST protests/<protest>/appeal/", CommentBody, ProtestReply, 200)
def appeal_ruling(actor: Actor, protest: Protest, text: str) -> Protest:
    """From an official to the director, or from the director to the commissioner."""
    return protests.appeal_ruling(actor, protest, text)


@route("POST protests/<protest>/referral/", CommentBody, ProtestReply, 200)
def pass_protest_up(actor: Actor, protest: Protest, text: str) -> Protest:
    return protests.refer(actor, protest, text)


@route("POST protests/<protest>/rulings/", RulingBody, RulingReply)
def give_ruling(
    actor: Actor, protest: Protest, reason: str, remedy: dict[str, Any], **options: Any
) -> Ruling:
    """Its remedy is carried out at once. The commissioner's is final."""
    terms = dict(remedy)
    return rulings.rule_on(
        actor, protest, reason, terms.pop("type"), **options, **terms
    )


@route("POST protests/<protest>/rulings/preview/", RulingBody, PreviewReply, 200)
def preview_ruling(actor: Actor, protest: Protest, **fields: Any) -> Preview:
    """Changes nothing."""
    fields.pop("later_games", None)
    return preview(
        protest.tournament,
        lambda later: give_ruling(actor, protest, later_games=later, **fields),
    )


@route("GET leagues/<league>/rulings/", reply=[RulingReply])
def list_rulings(actor: Actor, league: League) -> QuerySet[Ruling]:
    actor.signed_in()
    return league.rulings.visible_to(actor).prefetch_related("cites")


@route("POST leagues/<league>/rulings/search/", SearchBody, [RulingReply], 200)
def search_rulings(actor: Actor, league: League, words: str) -> QuerySet[Ruling]:
    return league.rulings.visible_to(actor).search(words).prefetch_related("cites")


@route("GET rulings/<ruling>/", reply=RulingReply)
def get_ruling(actor: Actor, ruling: Ruling) -> Ruling:
    return ruling
