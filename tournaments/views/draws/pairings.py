from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page, paged
from tournaments.forms.pairings import AddGameForm, KeepApartForm, PairingForm
from tournaments.models import KeptApart, Match, Stage, Tournament
from tournaments.models.matches import UNSETTLED
from tournaments.queries.results.matches import placeholder, with_lines
from tournaments.rules.brackets.slots import Bracket
from tournaments.services.draws import pairings


@page
def pairing_list(request: Request, stage: Stage) -> HttpResponse:
    authorize(request.actor, Action.DRAW, stage.tournament)
    games = stage.matches.filter(result=None).exclude(status__in=UNSETTLED).with_teams()
    if not stage.has_table:
        games = games.filter(bracket=Bracket.MAIN, round=1, series_game=1)
    elif stage.format == Stage.Format.SWISS:
        games = games.filter(round=max(stage.matches.values_list("round", flat=True)))
    shown = paged(request, games)
    shown.object_list = with_lines(shown.object_list)
    context = {"tournament": stage.tournament, "stage": stage, "games": shown}
    return render(request, "tournaments/pairings/list.html", context)


@page
def edit(request: Request, match: Match) -> HttpResponse:
    authorize(request.actor, Action.DRAW, match.tournament)
    stage = match.stage
    back = reverse("pairings", args=[stage.id])
    names = {}
    for team in stage.participants.filter(withdrawn=False).select_related("entry"):
        names[team] = str(team.entry or placeholder(team.origin, stage, {}))
        if team.group:
            names[team] += f" · {stage.group_name(team.group)}"
    trade = "all its games" if stage.format == Stage.Format.ROUND_ROBIN else "places"
    return form_page(
        request,
        PairingForm(match, names, **posted(request)),
        partial(pairings.set_pairing, request.actor, match),
        title=f"Change {match.label.lower()}",
        intro=f"A team that you bring in trades {trade} with the one it replaces. "
        "You can also swap home and visitor.",
        button="Save",
        back=back,
        then=back,
        done="The pairing is changed.",
        tournament=match.tournament,
    )


@page
def add_game(request: Request, stage: Stage) -> HttpResponse:
    tournament = stage.tournament
    entries = tournament.entries.playing().filter(participations__stage=stage)
    authorize(
        request.actor,
        Action.ADD_GAME,
        tournament,
        list(entries.values_list("coach", flat=True)),
    )
    own = entries.filter(coach__in=request.actor.people()).first()
    initial = {"home": own, "day": lambda: timezone.localdate(timezone=tournament.zone)}
    return form_page(
        request,
        AddGameForm(entries, initial=initial, **posted(request)),
        partial(pairings.add_game, request.actor, stage),
        title="Add a game",
        button="Add the game",
        back=stage.get_absolute_url(),
        tournament=tournament,
    )


@page
def remove_game(request: Request, match: Match) -> HttpResponse:
    authorize(request.actor, Action.ADD_GAME, match.tournament, match.parties)
    return confirm_page(
        request,
        partial(pairings.remove_game, request.actor, match),
        title=f"Remove {match}?",
        button="Remove",
        danger=True,
        back=match.get_absolute_url(),
        then=match.stage.get_absolute_url(),
        tournament=match.tournament,
    )


@page
def keep_apart(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.DRAW, tournament)
    return form_page(
        request,
        KeepApartForm(tournament.entries.all(), **posted(request)),
        partial(pairings.keep_apart, request.actor, tournament),
        title="Keep teams apart",
        intro="Such as a parent's and a child's. They go into different pools, "
        "and Swiss avoids pairing them. "
        "A bracket follows the seeds, and warns you if they meet at once.",
        button="Keep them apart",
        back=reverse("stage_draw", args=[tournament.id]),
        then=request.path,
        template="tournaments/pairings/apart.html",
        tournament=tournament,
        pairs=tournament.kept_apart.select_related("one", "other"),
    )


@page
def let_meet(request: Request, pair: KeptApart) -> HttpResponse:
    return confirm_page(
        request,
        partial(pairings.let_meet, request.actor, pair),
        title=f"Stop keeping {pair} apart?",
        button="Let them meet",
        back=reverse("keep_apart", args=[pair.tournament_id]),
        tournament=pair.tournament,
    )
