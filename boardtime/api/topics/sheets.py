from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Ref, Reply, Text, prose
from games.models import LateEvent, Ruling, ScoreSheet
from games.models.signatures import Post
from games.queries.sheets.game_time import now_ms, time_on
from games.queries.sheets.live import board_state, game_state
from games.rules.sheets.event_types import TYPES
from games.services.sheets.crossings import Origin
from games.services.sheets.sheets import move_game, record_event
from games.services.sheets.signatures import certify_sheet, sign_sheet
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from tournaments.models import Board, Match

route = Routes("Score sheets")
State = dict[str, Any]
READING = "The game's `reading` as the signer saw it. If the sheet has changed since, the answer is 409."


class GameReply(Body):
    """The game as it stands. It also carries the statistics and the latest lines of the log."""

    home_score = serializers.IntegerField(
        help_text="As played. The official score is in `result`."
    )
    visitor_score = serializers.IntegerField()
    period = serializers.IntegerField(help_text="5 is the first overtime.")
    over = serializers.BooleanField(help_text="The rules say that play has ended.")
    winner = serializers.CharField(allow_null=True, help_text="`home` or `visitor`.")
    ending = serializers.CharField(
        help_text="What ends the game from here, or how it ended."
    )
    doubts = serializers.ListField(child=serializers.CharField())
    clocks = serializers.DictField()
    ball = serializers.DictField(
        help_text="`side`, and `spot`, `down` and `line_to_gain` if they are kept."
    )
    drive = serializers.DictField(
        allow_null=True, help_text="`side`, `start`, `moves` and `score`."
    )
    scoring = serializers.ListField(
        child=serializers.DictField(), help_text="The scoring summary."
    )
    signatures = serializers.ListField(
        child=serializers.DictField(), help_text="The valid ones."
    )
    result = serializers.DictField(allow_null=True)
    sheet = serializers.CharField()
    version = serializers.IntegerField(help_text="How many events the log holds.")
    reading = serializers.CharField()

    def to_representation(self, state: State) -> State:
        return state


class BoardGameReply(Body):
    board = serializers.CharField()
    game = GameReply(allow_null=True)


class EventBody(Body):
    """Also the fields of its type, which `GET /event-types/` lists."""

    id = serializers.UUIDField()
    type = serializers.ChoiceField(list(TYPES))
    at = serializers.IntegerField(
        required=False,
        min_value=0,
        help_text="When it happened, in milliseconds on the clock of `GET /matches/{id}/time/`.",
    )
    device = Text(
        max_length=36, help_text="Any name that the sending device keeps for itself."
    )
    version = serializers.IntegerField(
        required=False,
        min_value=0,
        max_value=10**9,
        help_text="The game's `version` as the device last saw it. If another device has since logged the "
        "same kind of score or play for that side, the answer is 409.",
    )
    sheet = Text(
        help_text="The game's `sheet`, so that the event cannot land on a replay."
    )

    def to_internal_value(self, data: Any) -> Any:
        known = super().to_internal_value(data)
        return {
            **known,
            "details": {
                name: value for name, value in data.items() if name not in self.fields
            },
        }


class LineReply(Body):
    id = serializers.CharField()
    type = serializers.CharField()
    details = serializers.DictField()
    text = serializers.CharField()
    stands = serializers.BooleanField()
    period = serializers.IntegerField(allow_null=True)
    clock_ms = serializers.IntegerField(allow_null=True)
    points = serializers.ListField(child=serializers.IntegerField())
    author = serializers.CharField()


class LateEventReply(Reply):
    class Meta:
        model = LateEvent
        fields = ["id", "created_at", "author", "type", "details", "text"]


class GameRulingReply(Body):
    id = serializers.CharField()
    text = serializers.CharField()


class SignatureBody(Body):
    post = serializers.ChoiceField(
        Post.choices, required=False, help_text="For a referee taking another's."
    )
    drawing = Text(
        help_text="With `post`: an SVG path of `M` and `L` steps, in a box of 600 by 200."
    )
    refused = serializers.BooleanField(default=False)
    note = Text(max_length=500)
    reading = Text(help_text=READING)


class CertificateBody(Body):
    reason = prose()
    reading = Text(help_text=READING)


class AttemptQuery(Body):
    attempt = serializers.IntegerField(
        required=False,
        min_value=1,
        help_text="Play that was set aside, counting from 1.",
    )


class MoveBody(Body):
    board = Ref(Board)


class EventTypeReply(Body):
    type = serializers.CharField()
    group = serializers.CharField()
    help = serializers.CharField()
    details = serializers.DictField()


class TimeReply(Body):
    now = serializers.IntegerField()


@route("GET matches/<match>/game/", reply=GameReply)
def get_game(actor: Actor, match: Match) -> State:
    """`GET /matches/{id}/live/` sends the same as server-sent events: at once, and then at each change."""
    return game_state(ScoreSheet.of(match))


@route("GET boards/<board>/game/", reply=BoardGameReply)
def get_game_on_board(actor: Actor, board: Board) -> State:
    """`GET /boards/{id}/live/` sends the same as server-sent events."""
    return board_state(board)


@route("POST matches/<match>/events/", EventBody, GameReply)
def log_event(
    actor: Actor,
    match: Match,
    id: UUID,
    type: str,
    details: Mapping[str, Any],
    at: int | None = None,
    **origin: Any,
) -> State:
    """From the match's officials, or its coaches if it has no referee. Sent again, it counts once."""
    return game_state(
        record_event(actor, match, str(id), type, details, at, Origin(**origin))
    )


@route("GET matches/<match>/events/", reply=[LineReply], query=AttemptQuery)
def list_events(actor: Actor, match: Match, attempt: int | None = None) -> list[State]:
    """The whole log in the order recorded, each event as last corrected."""
    authorize(actor, Action.SEE_RECORDS, match.tournament, match.parties)
    sheet = (
        ScoreSheet.of(match)
        if attempt in (None, match.attempt)
        else ScoreSheet.of_attempt(match, attempt or 0)
    )
    lines = sheet.fold().lines
    authors = dict(sheet.events.values_list("client_id", "author__name"))
    return [
        {**vars(line), "details": line.fields, "author": authors[line.id]}
        for line in lines
    ]


@route("GET matches/<match>/late-events/", reply=[LateEventReply])
def list_late_events(actor: Actor, match: Match) -> QuerySet[LateEvent]:
    """Those that arrived after the sheet had closed, and changed nothing."""
    authorize(actor, Action.SEE_RECORDS, match.tournament, match.parties)
    return match.late_events.all()


@route("GET matches/<match>/rulings/", reply=[GameRulingReply])
def list_game_rulings(actor: Actor, match: Match) -> list[State]:
    """What has been ruled on this game's protests, oldest first, in words for its referee."""
    authorize(actor, Action.SEE_RECORDS, match.tournament, match.parties)
    rulings = Ruling.objects.filter(protest__match=match).with_details()
    return [{"id": ruling.id, "text": ruling.for_referee} for ruling in rulings]


@route("POST matches/<match>/signatures/", SignatureBody, GameReply)
def sign(actor: Actor, match: Match, **signature: Any) -> State:
    """With both coaches and any assigned officials signed, the match is final."""
    return game_state(sign_sheet(actor, match, **signature))


@route("POST matches/<match>/certification/", CertificateBody, GameReply)
def certify(actor: Actor, match: Match, reason: str, reading: str = "") -> State:
    """The director makes a finished sheet final, though someone has refused or has not signed."""
    return game_state(certify_sheet(actor, match, reason, reading))


@route("POST matches/<match>/move/", MoveBody, GameReply, 200)
def move_to_board(actor: Actor, match: Match, board: Board) -> State:
    return game_state(ScoreSheet.of(move_game(actor, match, board)))


@route("GET event-types/", reply=[EventTypeReply])
def list_event_types(actor: Actor) -> list[State]:
    return [
        {
            "type": type,
            "group": kind.group,
            "help": kind.help,
            "details": kind.described,
        }
        for type, kind in TYPES.items()
    ]


@route("GET time/", reply=TimeReply)
def get_time(actor: Actor) -> State:
    """The server's clock in milliseconds."""
    return {"now": now_ms()}


@route("GET matches/<match>/time/", reply=TimeReply)
def get_game_time(actor: Actor, match: Match) -> State:
    """What the game's clocks run by, and a device corrects its own by. It is the same as `GET /time/`,
    except that it goes on if the server's clock is set back."""
    return {"now": time_on(ScoreSheet.of(match))}
