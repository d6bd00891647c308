from collections.abc import Mapping, Sequence

from django.db import transaction
from django.db.models import Max, ProtectedError

from league.errors import Conflict, Invalid
from league.models import Actor
from league.models.records import new_id
from league.rules.access import Action
from league.rules.words import count
from league.services.access import authorize
from league.services.notices import Message, notify_all
from tournaments.models import Match, Stage, Tournament
from tournaments.models.matches import UNDER_WAY
from tournaments.rules.knockout import single_elimination
from tournaments.rules.resolver import resolve
from tournaments.rules.round_names import knockout_round_names
from tournaments.rules.slots import CannotDraw, Entrant, Slot
from tournaments.rules.sources import to_json
from tournaments.services.brackets import fill, next_game_message, refill
from tournaments.services.locks import lock_tournament


@transaction.atomic
def draw_stage(
    actor: Actor, tournament: Tournament, format: str, publish: bool = False, name: str = ""
) -> Stage:
    lock_tournament(tournament)
    authority = authorize(actor, Action.DRAW, tournament)
    if tournament.stages.exists():
        raise Conflict("The bracket has been drawn already. Discard it to draw again.")
    field = [Entrant(entry.id) for entry in tournament.entries.playing()]
    try:
        slots = single_elimination(field)
    except CannotDraw as error:
        raise Invalid(str(error)) from None
    stage = Stage(tournament=tournament).save_checked(format=format, name=name or "Bracket")
    _save_slots(stage, slots, knockout_round_names(slots))
    authority.audit(stage, f"Drew {stage} for {count(len(field), 'team')}.")
    return publish_stage(actor, stage) if publish else stage


def _save_slots(stage: Stage, slots: Sequence[Slot], round_names: Mapping[str, str]) -> None:
    last = stage.tournament.matches.aggregate(
        position=Max("position", default=0), number=Max("number", default=0)
    )
    ids, filled, matches = {slot.key: new_id() for slot in slots}, resolve(slots, {}).matches, []
    for position, slot in enumerate(slots, last["position"] + 1):
        played = filled[slot.key].state != "skipped"
        last["number"] += played
        match = Match(
            id=ids[slot.key],
            tournament=stage.tournament,
            stage=stage,
            position=position,
            number=last["number"] if played else None,
            round=slot.round,
            round_name=round_names[slot.key],
            bracket=slot.bracket,
            group=slot.group or "",
            reset=slot.reset,
            home_source=to_json(slot.home, ids),
            visitor_source=to_json(slot.visitor, ids),
        )
        fill(match, filled[slot.key])
        matches.append(match)
    Match.objects.bulk_create(matches)


@transaction.atomic
def publish_stage(actor: Actor, stage: Stage) -> Stage:
    tournament = stage.tournament
    lock_tournament(tournament, stage)
    authority = authorize(actor, Action.DRAW, tournament)
    drafts = list(tournament.matches.filter(stage=stage, published=False).with_teams())
    if drafts or not stage.published:
        stage.save_checked(published=True).matches.update(published=True)
        authority.audit(stage, f"Published {stage}.")
        notify_all(_first_games(drafts))
        refill(authority, tournament)
    return stage


def _first_games(matches: Sequence[Match]) -> list[Message]:
    """One message for each coach, about their first game."""
    first = {coach: match for match in reversed(matches) if match.number for coach in match.parties}
    return [next_game_message(match, [coach]) for coach, match in first.items()]


@transaction.atomic
def discard_stage(actor: Actor, stage: Stage) -> None:
    tournament = stage.tournament
    lock_tournament(tournament, stage)
    authority = authorize(actor, Action.DRAW, tournament)
    matches = stage.matches
    if begun := (
        matches.filter(revisions__automatic=False).first() or matches.filter(status__in=UNDER_WAY).first()
    ):
        raise Conflict(f"{begun} has been played, so {stage} can no longer be discarded.")
    told = [coach for match in matches.filter(published=True).with_teams() for coach in match.parties]
    notify_all([Message(told, "draw_discarded", f"{tournament}: the draw was discarded.", tournament)])
    authority.audit(stage, f"Discarded {stage}.")
    try:
        stage.delete()
    except ProtectedError:
        raise Conflict(f"A game in {stage} has been protested, so it can no longer be discarded.") from None
    refill(authority, tournament)
