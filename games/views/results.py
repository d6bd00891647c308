from django.http import HttpResponse
from django.shortcuts import render

from games.forms.results import PERIODS, ConfirmationForm, ResultForm
from games.models import Protest
from games.models.reports import standing_reports
from games.services.results import scoring_action, submit_result
from inspections.services.clearance import uncleared
from league.errors import Conflict
from league.rules.access import Action
from league.services.access import authorize, rights_in
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.models import Match
from tournaments.models.matches import Status
from tournaments.rules.outcomes import Side
from tournaments.services.brackets import LaterGames
from tournaments.services.results import check_playable
from tournaments.views.matches import with_lines

BUTTONS = {
    Action.REPORT_RESULT: "Report the score",
    Action.ENTER_RESULT: "Enter the score",
    Action.CORRECT_RESULT: "Correct the result",
}


@page
def detail(request: Request, match: Match) -> HttpResponse:
    rights = rights_in(request.actor, match.tournament)
    action, insider = scoring_action(rights, match), rights.may(Action.SEE_RECORDS, match.parties)
    playable = match.published and match.status not in (Status.WAITING, Status.SKIPPED)
    reports = standing_reports(match) if insider and not match.result else {}
    own = [side for side, coach in zip(Side, match.parties, strict=False) if coach in rights.people]
    context = {
        "tournament": match.tournament,
        "match": with_lines([match])[0],
        "may": rights.allowed(match.parties),
        "playable": playable,
        "score_button": BUTTONS[action] if playable and rights.may(action, match.parties) else None,
        "reports": [
            (report, side.other in own or action is Action.ENTER_RESULT) for side, report in reports.items()
        ],
        "uncleared": uncleared(match.tournament, match.entries)
        if insider and match.status == Status.READY
        else [],
        "protests": Protest.objects.visible_to(request.actor).filter(match=match),
        "revisions": match.revisions.select_related("home", "visitor", "entered_by").reverse()
        if insider
        else [],
    }
    return render(request, "games/results/match.html", context)


@page
def enter(request: Request, match: Match) -> HttpResponse:
    def act(reason: str, later_games: LaterGames | None, **_: object) -> Match:
        return submit_result(request.actor, match, form.outcome(), reason, later_games, form.teams_seen())

    action = scoring_action(rights_in(request.actor, match.tournament), match)
    # A post is left to the service, so that what was typed is kept if the game has just become final.
    if request.method != "POST":
        authorize(request.actor, action, match.tournament, match.parties)
    check_playable(match)
    form = ResultForm(match, **posted(request))
    return form_page(
        request,
        form,
        act,
        title=BUTTONS[action],
        button="Send to my opponent" if action is Action.REPORT_RESULT else "Save as final",
        back=match.get_absolute_url(),
        template="games/results/enter.html",
        tournament=match.tournament,
        match=match,
        periods=PERIODS,
    )


@page
def confirm(request: Request, match: Match) -> HttpResponse:
    def act(report: str) -> Match:
        agreed = next((r for r in standing_reports(match).values() if r.id == report), None)
        if agreed is None:
            raise Conflict(
                "That report has been changed or set aside. Go back to the game to see where it stands."
            )
        return submit_result(request.actor, match, agreed.outcome, teams=(agreed.home_id, agreed.visitor_id))

    authorize(request.actor, Action.REPORT_RESULT, match.tournament, match.parties)
    return form_page(
        request,
        ConfirmationForm(**posted(request)),
        act,
        title="Confirm the score",
        button="Confirm",
        back=match.get_absolute_url(),
        tournament=match.tournament,
    )
