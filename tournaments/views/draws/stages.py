from functools import partial
from typing import Any

from django.http import HttpResponse
from django.urls import reverse

from league.errors import Conflict
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.rulebook import Base
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page
from tournaments.forms.changes import ChangeForm
from tournaments.forms.stages import (
    SEASON,
    DrawForm,
    LotsForm,
    RoundCountForm,
    RoundForm,
    StageNameForm,
    TableForm,
    initial_settings,
)
from tournaments.models import Stage, Tournament
from tournaments.queries.draws.draws import by_division, latest_round, seed_order
from tournaments.queries.results.standings import standings_of
from tournaments.services.draws import stages
from tournaments.services.draws.draws import draw_stage
from tournaments.services.draws.fixtures import check_unplayed
from tournaments.services.draws.rounds import discard_round, pair_next_round
from tournaments.views.results.changes import change_page


@page
def draw(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.DRAW, tournament)
    drawn = list(tournament.stages.all())
    tables = tournament.stages.filter(
        id__in=[stage.id for stage in drawn if stage.has_table]
    )
    entries = seed_order(tournament)
    form = DrawForm(tables, initial=_suggestion(tournament, drawn), **posted(request))

    def act(**_: object) -> Stage:
        arguments = form.arguments()
        return draw_stage(request.actor, tournament, refuse_repeat=True, **arguments)

    return form_page(
        request,
        form,
        act,
        title="Add a stage" if drawn else "Make the draw",
        button="Draw a draft",
        intro="" if drawn else "For pools and then a bracket, draw the pools first.",
        back=tournament.get_absolute_url(),
        template="tournaments/stages/draw.html",
        slow=True,
        tournament=tournament,
        entries=entries,
        divisions=by_division(entries),
        checking_in={entry.checked_in for entry in entries} == {True, False},
        apart=tournament.kept_apart.select_related("one", "other"),
    )


def _sounds_like_a_season(tournament: Tournament) -> bool:
    first, last = tournament.starts_on, tournament.ends_on
    lasts_weeks = bool(first and last and (last - first).days >= 14)
    named = "season" in tournament.name.lower()
    played_in_person = tournament.edition.base == Base.ADVANCED
    return played_in_person and (lasts_weeks or named or tournament.league.solitaire)


def _suggestion(tournament: Tournament, drawn: list[Stage]) -> dict[str, Any]:
    """What the event that this one copies did next, or else a bracket or a season."""
    usual = initial_settings(
        Stage(format=Stage.Format.ROUND_ROBIN, cross_division=False)
    )
    usual |= {
        "format": Stage.Format.SINGLE_ELIMINATION,
        "ties": tournament.edition.base == Base.ADVANCED,
    }
    usual |= {"advance_per_pool": None, "wild_cards": None}
    if not drawn and _sounds_like_a_season(tournament):
        usual["format"] = SEASON
    if drawn and (last := drawn[-1]).has_table:
        usual |= {
            "from_stage": last,
            "advance_per_pool": None if last.playoff_seeds else 2,
        }
    before = list(tournament.copied_from.stages.all()) if tournament.copied_from else []
    if len(before) <= len(drawn):
        return usual
    model = before[len(drawn)]
    season = model.weekly and model.format == Stage.Format.ROUND_ROBIN
    feed = {
        "advance_per_pool": model.advance_per_pool or None,
        "wild_cards": model.wild_cards or None,
    }
    return (
        usual
        | initial_settings(model)
        | feed
        | {"format": SEASON if season else model.format}
    )


@page
def table_settings(request: Request, stage: Stage) -> HttpResponse:
    authorize(request.actor, Action.DRAW, stage.tournament)
    if not stage.has_table:
        raise Conflict(f"{stage} is a bracket, so it has no standings to set up.")
    return change_page(
        request,
        TableForm(initial=initial_settings(stage), **posted(request)),
        partial(stages.update_stage, request.actor, stage),
        title="Standings and tiebreakers",
        button="Save",
        back=stage.get_absolute_url(),
        done="Saved.",
        template="tournaments/stages/table_settings.html",
        open_play=stage.format == Stage.Format.OPEN,
        tournament=stage.tournament,
    )


@page
def rename(request: Request, stage: Stage) -> HttpResponse:
    authorize(request.actor, Action.DRAW, stage.tournament)
    return form_page(
        request,
        StageNameForm(initial={"name": stage.name}, **posted(request)),
        partial(stages.update_stage, request.actor, stage),
        title=f"Rename {stage}",
        button="Save",
        back=stage.get_absolute_url(),
        tournament=stage.tournament,
    )


@page
def rounds(request: Request, stage: Stage) -> HttpResponse:
    authorize(request.actor, Action.DRAW, stage.tournament)
    return change_page(
        request,
        RoundCountForm(initial={"rounds": stage.rounds}, **posted(request)),
        partial(stages.update_stage, request.actor, stage),
        title=f"How many rounds in {stage}?",
        intro="Rounds already paired stay as they are.",
        button="Save",
        back=stage.get_absolute_url(),
        done="Saved.",
        tournament=stage.tournament,
    )


@page
def lots(request: Request, stage: Stage) -> HttpResponse:
    request.actor.check_known()
    level = (
        [s.entry for s in standings_of(stage) if s.row.decided_by == "lot"]
        if stage.has_table
        else []
    )
    authorize(
        request.actor,
        Action.CORRECT_RESULT,
        stage.tournament,
        [entry.coach_id for entry in level],
    )
    if not level:
        raise Conflict(f"Lots separate no teams in {stage}.")
    return change_page(
        request,
        LotsForm(level, **posted(request)),
        partial(stages.replace_lots, request.actor, stage),
        title="Replace the drawn lots",
        intro="These teams are tied with others on every tiebreaker. Among those, "
        "the lowest number goes first.",
        button="Save this order",
        back=stage.get_absolute_url(),
        tournament=stage.tournament,
    )


@page
def publish(request: Request, stage: Stage) -> HttpResponse:
    authorize(request.actor, Action.DRAW, stage.tournament)
    return confirm_page(
        request,
        partial(stages.publish_stage, request.actor, stage),
        title=f"Publish {stage}?",
        button="Publish",
        back=stage.get_absolute_url(),
        done="Published. Each coach has a notice of it.",
        slow=True,
        tournament=stage.tournament,
    )


@page
def end(request: Request, stage: Stage) -> HttpResponse:
    return _set_ended(
        request,
        stage,
        True,
        "End",
        "It takes no more games, and its standings become final.",
    )


@page
def reopen(request: Request, stage: Stage) -> HttpResponse:
    return _set_ended(
        request, stage, False, "Reopen", "It takes games again, until you end it."
    )


def _set_ended(
    request: Request, stage: Stage, ended: bool, verb: str, intro: str
) -> HttpResponse:
    authorize(request.actor, Action.DRAW, stage.tournament)
    return change_page(
        request,
        ChangeForm(**posted(request)),
        partial(stages.end_stage, request.actor, stage, ended),
        title=f"{verb} {stage}?",
        intro=intro,
        button=verb,
        back=stage.get_absolute_url(),
        tournament=stage.tournament,
    )


@page
def discard(request: Request, stage: Stage) -> HttpResponse:
    authorize(request.actor, Action.DRAW, stage.tournament)
    if request.method != "POST":
        check_unplayed(stage.matches.begun()[:1], stage)
    return confirm_page(
        request,
        partial(stages.discard_stage, request.actor, stage),
        title=f"Discard {stage}?",
        intro="Its pairings, boards and times go, and so does any play that was reset. "
        "The teams stay entered, and you can draw again.",
        button="Discard",
        danger=True,
        back=stage.get_absolute_url(),
        then=reverse("tournament", args=[stage.tournament_id]),
        tournament=stage.tournament,
    )


@page
def pair_round(request: Request, stage: Stage) -> HttpResponse:
    authorize(request.actor, Action.DRAW, stage.tournament)
    form = RoundForm(**posted(request))
    intro = "Teams with like records meet."
    if not stage.has_table:
        del form.fields["allow_rematch"]
        intro = (
            "The best seed left meets the worst. Byes go to the best seeds, "
            "and come early, so that the semifinals have none."
        )
    return form_page(
        request,
        form,
        partial(pair_next_round, request.actor, stage),
        title=f"Pair round {latest_round(stage) + 1}",
        intro=f"{intro} You can check the pairings before you publish them.",
        button="Pair a draft",
        slow=True,
        back=stage.get_absolute_url(),
        tournament=stage.tournament,
    )


@page
def unpair_round(request: Request, stage: Stage) -> HttpResponse:
    authorize(request.actor, Action.DRAW, stage.tournament)
    return confirm_page(
        request,
        partial(discard_round, request.actor, stage),
        title=f"Discard round {latest_round(stage)}?",
        intro="Its pairings, boards and times go, and you can pair it again.",
        button="Discard",
        danger=True,
        back=stage.get_absolute_url(),
        tournament=stage.tournament,
    )
