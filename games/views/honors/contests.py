from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games.forms.contests import AttemptsForm, ContestForm, NewContestForm
from games.models import Contest
from games.queries.honors.contests import next_to_go, read_ranking, still_to_go
from games.services.honors import contests
from league.errors import NotFound
from league.forms.fields import values_of
from league.queries.access import authorize, rights_in
from league.rules.access import Action
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page
from tournaments.models import Entry, Tournament


@page
def add(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.RUN_CONTEST, tournament)
    return form_page(
        request,
        NewContestForm(**posted(request)),
        partial(contests.add_contest, request.actor, tournament),
        title="Add a contest",
        button="Add contest",
        back=reverse("honors", args=[tournament.id]),
        tournament=tournament,
    )


@page
def detail(request: Request, contest: Contest) -> HttpResponse:
    tournament = contest.tournament
    rights = rights_in(request.actor, tournament)
    context = {
        "tournament": tournament,
        "title": contest.name,
        "contest": contest,
        "ranking": read_ranking(contest),
        "to_go": still_to_go(contest),
        "may_run": rights.may(Action.RUN_CONTEST) and not tournament.closed_at,
    }
    return render(request, "games/honors/contests/detail.html", context)


@page
def sheet(request: Request, contest: Contest) -> HttpResponse:
    tournament = contest.tournament
    authorize(request.actor, Action.RUN_CONTEST, tournament)
    context = {"tournament": tournament, "title": contest.name, "contest": contest}
    return render(request, "games/honors/contests/sheet.html", context)


@page
def attempts(request: Request, contest: Contest, entry: Entry) -> HttpResponse:
    authorize(request.actor, Action.JUDGE_CONTEST, contest.tournament, entry.parties)
    if entry.tournament_id != contest.tournament_id:
        raise NotFound(f"{contest.tournament} has no such team.")
    form = AttemptsForm(contest, entry, **posted(request))
    following = next_to_go(contest, entry)

    def act(**_: object) -> str:
        contests.record_attempts(request.actor, contest, entry, **form.arguments())
        if following and "next" in request.POST:
            return reverse("contest_attempts", args=[contest.id, following.id])
        return contest.get_absolute_url()

    return form_page(
        request,
        form,
        act,
        title=entry.name,
        button="Save",
        back=contest.get_absolute_url(),
        done=f"Saved the attempts of {entry}.",
        template="games/honors/contests/attempts.html",
        tournament=contest.tournament,
        contest=contest,
        entry=entry,
        following=following,
    )


@page
def edit(request: Request, contest: Contest) -> HttpResponse:
    authorize(request.actor, Action.RUN_CONTEST, contest.tournament)
    return form_page(
        request,
        ContestForm(initial=values_of(contest, ContestForm), **posted(request)),
        partial(contests.update_contest, request.actor, contest),
        title=f"Change {contest}",
        button="Save",
        back=contest.get_absolute_url(),
        done="Saved.",
        tournament=contest.tournament,
    )


@page
def finish(request: Request, contest: Contest) -> HttpResponse:
    authorize(request.actor, Action.RUN_CONTEST, contest.tournament)
    return confirm_page(
        request,
        partial(contests.update_contest, request.actor, contest, finished=True),
        title=f"Finish {contest}?",
        intro="Whoever leads is then its winner, and teams that are tied share it. "
        "You can still correct an attempt.",
        button="Finish the contest",
        back=contest.get_absolute_url(),
        tournament=contest.tournament,
    )


@page
def reopen(request: Request, contest: Contest) -> HttpResponse:
    authorize(request.actor, Action.RUN_CONTEST, contest.tournament)
    return confirm_page(
        request,
        partial(contests.update_contest, request.actor, contest, finished=False),
        title=f"Reopen {contest}?",
        intro="It has no winner until you finish it again.",
        button="Reopen the contest",
        back=contest.get_absolute_url(),
        tournament=contest.tournament,
    )


@page
def remove(request: Request, contest: Contest) -> HttpResponse:
    authorize(request.actor, Action.RUN_CONTEST, contest.tournament)
    return confirm_page(
        request,
        partial(contests.remove_contest, request.actor, contest),
        title=f"Remove {contest}?",
        button="Remove",
        danger=True,
        back=contest.get_absolute_url(),
        then=reverse("honors", args=[contest.tournament_id]),
        done="Removed.",
        tournament=contest.tournament,
    )
