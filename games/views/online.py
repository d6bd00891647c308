from functools import partial
from typing import Any

from django.http import HttpResponse
from django.urls import reverse

from games.forms.online import AnswerForm, EndGameForm, ErrorForm, ProposalForm
from games.models import Arrangement, ErrorReport, ScoreSheet
from games.queries.online.arrangements import (
    arrangements,
    authorize_coach,
    may_arrange,
    open_proposals,
    own_entries,
    vouching_entries,
)
from games.queries.online.online import is_strategy
from games.queries.results.results import ON_SHEET
from games.queries.sheets.endings import disagreement, ended_by, score_given
from games.queries.strategy.tables import begun_at_table, table_button
from games.services.online import arrangements as arranging
from games.services.online import online
from league.models import Actor
from league.queries.access import authorize, rights_in
from league.rules.access import Action
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page
from tournaments.models import DeadlineKind, Match
from tournaments.models.matches import OVER
from tournaments.queries.deadlines import deadline_of
from tournaments.queries.results.playable import check_playable


def _page_context(match: Match) -> dict[str, Any]:
    """What each of these pages is drawn in, and goes back to."""
    back = reverse("arrange", args=[match.id])
    return {"tournament": match.tournament, "match": match, "back": back, "then": back}


def _as_coach(request: Request, match: Match) -> dict[str, Any]:
    authorize_coach(request.actor, match)
    return _page_context(match)


@page
def arrange(request: Request, match: Match) -> HttpResponse:
    actor, tournament = request.actor, match.tournament
    authorize(actor, Action.SEE_RECORDS, tournament, match.parties)
    check_playable(match)
    zone = actor.zone(tournament.zone)
    own = own_entries(actor, match)
    vouching = vouching_entries(match)
    rival = next(
        (entry.coach for entry in match.entries if own and entry not in own), None
    )
    rights = rights_in(actor, tournament)
    their_zone = Actor(rival.account).zone(tournament.zone) if rival else zone
    return form_page(
        request,
        ProposalForm(is_strategy(tournament), **posted(request)),
        partial(arranging.propose_time, actor, match),
        title=str(match),
        button="Propose this time",
        template="games/online/arrange.html",
        **_page_context(match),
        zone=zone,
        their_zone=their_zone if their_zone != zone else None,
        may=rights.allowed(match.parties),
        table_button=table_button(match, rights),
        at_table=begun_at_table(match),
        deadline=deadline_of(DeadlineKind.PLAY_BY, match),
        own=own,
        over=match.status in OVER,
        arrangeable=may_arrange(match),
        proposals=[(p, any(e != p.entry for e in own)) for p in open_proposals(match)],
        log=arrangements(match),
        strategy=is_strategy(tournament),
        vouching=vouching,
        may_vouch=set(own) - set(vouching),
        ended=ended_by(match),
        disagreement=disagreement(match),
        reports=match.error_reports.with_details(),
    )


@page
def answer(request: Request, proposal: Arrangement, accept: bool) -> HttpResponse:
    return confirm_page(
        request,
        partial(arranging.answer_proposal, request.actor, proposal, accept),
        title="Accept this time?" if accept else "Turn this time down?",
        button="Accept" if accept else "Turn it down",
        **_as_coach(request, proposal.match),
    )


@page
def official(request: Request, match: Match) -> HttpResponse:
    act = partial(arranging.mark_official, request.actor, match)
    return confirm_page(
        request,
        act,
        title="Does this game count?",
        button="This game counts",
        **_as_coach(request, match),
    )


@page
def end(request: Request, match: Match) -> HttpResponse:
    frame = _as_coach(request, match)
    home = visitor = None
    if given := ended_by(match):
        _, home, visitor = given[0]
    elif match.status in ON_SHEET:
        state = ScoreSheet.of(match).state
        home, visitor = state["home_score"], state["visitor_score"]
    return form_page(
        request,
        EndGameForm(
            match,
            initial={"home_score": home, "visitor_score": visitor},
            **posted(request),
        ),
        partial(online.end_game, request.actor, match),
        title=f"End {match}",
        intro="The game ends when you both press “End game” with the same score. "
        f"If you differ, the director decides. {disagreement(match)}",
        button="End game",
        done=partial(score_given, match),
        **frame,
    )


@page
def report_error(request: Request, match: Match) -> HttpResponse:
    context = _as_coach(request, match)
    if begun_at_table(match):
        context["back"] = context["then"] = reverse("table", args=[match.id])
    return form_page(
        request,
        ErrorForm(**posted(request)),
        partial(online.report_error, request.actor, match),
        title="Report an error",
        intro=(
            "Tell the director if the program that you play on seems wrong. What it "
            "recorded stands."
        ),
        button="Send to the director",
        done="The director has your report.",
        **context,
    )


@page
def error_report(request: Request, report: ErrorReport) -> HttpResponse:
    tournament = report.match.tournament
    return form_page(
        request,
        AnswerForm(**posted(request)),
        partial(online.answer_error, request.actor, report),
        title=str(report),
        button="Send the answer",
        template="games/online/error.html",
        **_page_context(report.match),
        report=report,
        zone=request.actor.zone(tournament.zone),
        deadline=deadline_of(DeadlineKind.ERROR_REPORT, report),
        may=rights_in(request.actor, tournament).allowed(report.parties),
    )
