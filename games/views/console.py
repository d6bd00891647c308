"""The referee's and the timekeeper's screens, which a script then runs."""

from functools import partial
from typing import Any

from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from games.forms.sheets import CrewForm, MoveForm
from games.models import ScoreSheet
from games.queries.sheets.endings import with_result
from games.queries.sheets.game_time import time_on
from games.queries.sheets.jerseys import jerseys, worn_by
from games.queries.sheets.kickoff import hindrances, readiness
from games.queries.sheets.live import game_state
from games.queries.sheets.sheets import authorize_keeper
from games.rules.football.uniforms import uniforms
from games.rules.reference.articles import reference
from games.rules.sheets.for_devices import rules_for_devices
from games.services.sheets.sheets import move_game
from games.services.sheets.signers import change_crew
from league.queries.access import authorize, rights_in
from league.queries.mail import public_link
from league.rules.access import Action
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.models import Match, Tournament
from tournaments.queries.results.playable import check_playable, later_day
from tournaments.queries.scheduling.duties import free_for
from tournaments.rules.outcomes import Side


@page
def console(request: Request, match: Match) -> HttpResponse:
    sheet, context = _screen(request, match, Action.KEEP_SHEET)
    state, on_board = context["setup"]["game"], sheet.rules.flag("board.used")
    # A coach who keeps the sheet has no hand free for the plays.
    suggests_plays = on_board and not rights_in(
        request.actor, match.tournament
    ).has_stake(match.parties)
    scored = state["home_score"] or state["visitor_score"]
    context["setup"] |= {
        "onBoard": on_board,
        "suggestsPlays": suggests_plays,
        "rosters": {side: jerseys(sheet, side) for side in Side},
        "uniforms": {side: worn_by(sheet, side) for side in Side},
    }
    context |= {
        "panel": "game" if state["started"] else "before",
        "keeps_plays": state["keeps_plays"] or (suggests_plays and not scored),
        "last_entry": state["undo"][-1]["text"] if state["undo"] else "",
        "on_board": on_board,
        "teams": sheet.clearance or readiness(match),
        "uniforms": uniforms(sheet.edition.base, sheet.rules),
        "entries": reference(sheet.rules),
        "link": public_link(request.path),
    }
    return render(request, "games/console/referee.html", context)


@page
def clocks(request: Request, match: Match) -> HttpResponse:
    return render(
        request,
        "games/console/timekeeper.html",
        _screen(request, match, Action.KEEP_TIME)[1],
    )


def _screen(
    request: Request, match: Match, action: Action
) -> tuple[ScoreSheet, dict[str, Any]]:
    person = authorize_keeper(request.actor, match, action)
    check_playable(match)
    get_token(request)  # Sets the cookie that the queue sends with each entry.
    sheet, rights = ScoreSheet.of(match), rights_in(request.actor, match.tournament)
    setup = {
        **rules_for_devices(sheet.rules, sheet.ties),
        "game": game_state(sheet),
        "now": time_on(sheet),
        "author": {"id": person.id, "name": person.name},
        "people": sorted(rights.people),
        "witness": rights.may(Action.ENTER_RESULT, match.parties),
        "overridesKicks": rights.may(Action.OVERRIDE_KICK, match.parties),
    }
    return sheet, {
        "tournament": match.tournament,
        "match": match,
        "sides": sheet.names.items(),
        "setup": setup,
        "hindrances": hindrances(match, timezone.now()) if match.to_play else [],
        "later_day": later_day(match, timezone.now()),
    }


@page
def quick_reference(request: Request, tournament: Tournament) -> HttpResponse:
    context = {
        "tournament": tournament,
        "title": "Quick reference",
        "entries": reference(tournament.rules),
    }
    return render(request, "games/console/reference_page.html", context)


@page
def move(request: Request, match: Match) -> HttpResponse:
    authorize_keeper(request.actor, match, Action.KEEP_SHEET)
    back = reverse("console", args=[match.id])
    return form_page(
        request,
        MoveForm(match, **posted(request)),
        partial(move_game, request.actor, match),
        title="Move to another board",
        intro=f"The score and the clocks of {match} go with it.",
        button="Move the game",
        back=back,
        then=back,
        tournament=match.tournament,
    )


@page
def crew(request: Request, match: Match) -> HttpResponse:
    authorize(request.actor, Action.ASSIGN_DUTY, match.tournament)
    offers = free_for(match)
    back = (
        reverse("duties", args=[match.tournament_id])
        if "listed" in request.GET
        else match.get_absolute_url()
    )
    return form_page(
        request,
        CrewForm(match, [person for person, _ in offers], **posted(request)),
        partial(change_crew, request.actor, match),
        title=f"Officials for {match}",
        intro=(
            "Everyone chosen here signs the score sheet, and joins the tournament's "
            "staff until you remove them there. With no referee, the coaches keep "
            "the sheet themselves."
        ),
        button="Save",
        back=back,
        then=back,
        done=partial(with_result, match, "The officials are saved."),
        template="tournaments/schedules/crew.html",
        offers=offers,
        tournament=match.tournament,
    )
