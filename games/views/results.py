"""A game's page, and the forms that give, correct or confirm its score."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from games.forms.results import PERIODS, ConfirmationForm, ResultForm
from games.models import Protest, Recap, Report, ScoreSheet
from games.models.reports import standing_reports
from games.queries.results.actions import GameActions
from games.queries.results.results import ON_SHEET, check_reportable, scoring_action
from games.queries.sheets.endings import disagreement, score_given
from games.queries.sheets.kickoff import hindrances
from games.queries.statistics.box_scores import box_scores, player_names
from games.services.results.results import reset_game, submit_result, void_game
from league.errors import Conflict
from league.queries.access import authorize, rights_in
from league.queries.photos import read_galleries
from league.rules.access import Action, Rights
from league.services.changes import reload
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.forms.changes import ReasonForm
from tournaments.models import Match
from tournaments.models.matches import Status
from tournaments.queries.entries.attendance import withdrawal_note
from tournaments.queries.results.matches import with_lines
from tournaments.queries.results.playable import check_playable, later_day
from tournaments.queries.results.played import played_games
from tournaments.rules.outcomes import Side
from tournaments.rules.tallies import tallies
from tournaments.views.results.changes import change_page

BUTTONS = {
    Action.REPORT_RESULT: "Report the score",
    Action.ENTER_RESULT: "Enter the score",
    Action.CORRECT_RESULT: "Correct the result",
}


def _kept_out(rights: Rights, match: Match) -> list[Conflict]:
    """Why the game cannot be played as things stand, for those who may know."""
    waiting = match.published and match.status in (Status.READY, Status.POSTPONED)
    if waiting and rights.may(Action.SEE_RECORDS, match.parties):
        return hindrances(match, timezone.now())
    return []


def _only_forfeit(kept_out: list[Conflict]) -> bool:
    """A score from a board that has since failed is still a score."""
    return any(hindrance.field != "board" for hindrance in kept_out)


def _button(action: Action, kept_out: list[Conflict]) -> str:
    if action is Action.REPORT_RESULT and _only_forfeit(kept_out):
        return "Report a forfeit"
    return BUTTONS[action]


def _records(match: Match) -> list[str]:
    """Each team's wins and losses in this event, up to this game if it is over."""
    own = match.tournament.matches.filter(
        Q(home__in=match.entries) | Q(visitor__in=match.entries)
    )
    if match.result:
        own = own.filter(position__lte=match.position)
    found = tallies(played_games(own))
    sides = (match.home_id, match.visitor_id)
    return [found[id].record if id and id in found else "" for id in sides]


def _overruled_reports(match: Match) -> list[Report]:
    """What a coach reported, where the result says otherwise."""
    if match.result is None:
        return []
    reports = standing_reports(match).values()
    return [
        each for each in reports if not each.outcome.agrees_with(match.result.outcome)
    ]


@page
def detail(request: Request, match: Match) -> HttpResponse:
    rights = rights_in(request.actor, match.tournament)
    action = scoring_action(rights, match)
    insider = rights.may(Action.SEE_RECORDS, match.parties)
    playable = match.published and match.status not in (Status.WAITING, Status.SKIPPED)
    reports = standing_reports(match) if insider and not match.result else {}
    own = [
        side
        for side, coach in zip(Side, match.parties, strict=False)
        if coach in rights.people
    ]
    on_sheet = match.status in ON_SHEET
    may_score = rights.may(action, match.parties) and not (
        on_sheet and action is Action.REPORT_RESULT
    )
    kept_out = _kept_out(rights, match)
    score_button = ""
    if playable and may_score and reports:
        opposed = action is Action.REPORT_RESULT and reports.keys().isdisjoint(own)
        score_button = "Dispute this score" if opposed else "Give a different score"
    elif playable and may_score:
        score_button = _button(action, kept_out)
    sheet, recap = ScoreSheet.of(match), Recap.of(match)
    read_galleries([recap] if recap else [])
    context = {
        "tournament": match.tournament,
        "section": "Scores",
        "actions": GameActions(sheet, rights, score_button),
        "sides": zip(with_lines([match])[0].lines, _records(match), strict=True),  # type: ignore[attr-defined]
        "recap": recap,
        "box_scores": box_scores(match) if match.result else [],
        "player_names": player_names(match) if on_sheet else {},
        "disagreement": disagreement(match) if insider else "",
        "withdrawal": withdrawal_note(match) if insider else "",
        "match": match,
        "may": rights.allowed(match.parties),
        "playable": playable,
        "rights": rights,
        "reports": [
            (report, side.other in own or (action is Action.ENTER_RESULT and not own))
            for side, report in reports.items()
        ],
        "hindrances": kept_out,
        "later_day": match.to_play and later_day(match, timezone.now()),
        "set_aside": insider and match.sheets.set_aside().exists(),
        "protests": Protest.objects.visible_to(request.actor).filter(match=match),
    }
    if insider:
        revisions = match.revisions.select_related("home", "visitor", "entered_by")
        context["revisions"] = revisions.reverse()
        context["overruled"] = _overruled_reports(match)
    return render(request, "games/results/match.html", context)


@page
def enter(request: Request, match: Match) -> HttpResponse:
    rights = rights_in(request.actor, match.tournament)
    action = scoring_action(rights, match)
    # The service checks a post, so what was typed is kept if it is refused.
    if request.method != "POST":
        authorize(request.actor, action, match.tournament, match.parties)
        if action is Action.REPORT_RESULT:
            check_reportable(match)
    check_playable(match)
    form = ResultForm(match, **posted(request))
    act = partial(submit_result, request.actor, match)
    kept_out = _kept_out(rights, match)
    context: dict[str, Any] = {
        "title": _button(action, kept_out),
        "button": "Save as final",
        "back": match.get_absolute_url(),
        "template": "games/results/enter.html",
        "tournament": match.tournament,
        "match": match,
        "periods": PERIODS,
    }
    if action is Action.REPORT_RESULT:
        context["button"] = "Send to my opponent"
    if request.method != "POST" and _only_forfeit(kept_out):
        context["hindrances"] = kept_out
    if rights.may(Action.SEE_RECORDS, match.parties):
        context["disagreement"] = disagreement(match)
        context["reports"] = {} if match.result else standing_reports(match)
        context["own_case"] = action.value.impartial and rights.has_stake(match.parties)
    if match.to_play and (day := later_day(match, timezone.now())):
        form.ask_if_early(day)
    if action is Action.ENTER_RESULT and match.status in ON_SHEET:
        form.ask_to_end_play()
        context["live"] = ScoreSheet.of(match)
    if action is Action.CORRECT_RESULT and rights.may(action, match.parties):
        return change_page(request, form, act, **context)
    context |= {"saves_at_once": True, "done": lambda: score_given(reload(match))}
    return form_page(
        request,
        form,
        lambda later_games, **_: act(later_games=later_games, **form.arguments()),
        **context,
    )


@page
def void(request: Request, match: Match) -> HttpResponse:
    intro = "It will count for neither team. In a bracket, neither goes on."
    return _overrule(request, match, void_game, "Void", intro)


@page
def reset(request: Request, match: Match) -> HttpResponse:
    intro = (
        "It becomes unplayed again, for a replay "
        "or because this score belongs to another game."
    )
    return _overrule(request, match, reset_game, "Reset", intro)


def _overrule(
    request: Request, match: Match, service: Callable[..., Match], verb: str, intro: str
) -> HttpResponse:
    authorize(request.actor, Action.CORRECT_RESULT, match.tournament, match.parties)
    return change_page(
        request,
        ReasonForm(**posted(request)),
        partial(service, request.actor, match),
        title=f"{verb} {match}?",
        intro=f"{intro} Earlier results stay on record.",
        button=f"{verb} the game",
        danger=True,
        back=match.get_absolute_url(),
        tournament=match.tournament,
    )


@page
def confirm(request: Request, match: Match) -> HttpResponse:
    def act(report: str) -> Match:
        agreed = next(
            (r for r in standing_reports(match).values() if r.id == report), None
        )
        if agreed is None:
            raise Conflict(
                "That report has been changed or set aside. "
                "Go back to the game to see where it stands."
            )
        return submit_result(
            request.actor,
            match,
            agreed.outcome,
            teams=(agreed.home_id, agreed.visitor_id),
            typed=agreed.stats,
        )

    rights = rights_in(request.actor, match.tournament)
    # A deputy may settle a dispute, though not report a score.
    if not rights.may(Action.ENTER_RESULT, match.parties):
        authorize(request.actor, Action.REPORT_RESULT, match.tournament, match.parties)
    if request.method != "POST":
        # As after signing in again. The game's page shows what can be confirmed now.
        return redirect(match)
    return form_page(
        request,
        # A button on the home page names the report in its address.
        ConfirmationForm(request.GET.dict() | request.POST.dict()),
        act,
        title="Confirm the score",
        button="Confirm",
        done=lambda: score_given(reload(match)),
        back=match.get_absolute_url(),
        tournament=match.tournament,
    )
