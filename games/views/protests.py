from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.http import FileResponse, HttpResponse
from django.shortcuts import render

from games.forms.protests import (
    AppealForm,
    GroundsForm,
    ProtestForm,
    ReplyForm,
    RulingForm,
)
from games.models import Protest, Ruling, ScoreSheet
from games.queries.protests.evidence import evidence
from games.queries.protests.protests import (
    authorize_decider,
    check_protest_window,
    hearers,
    level_above,
)
from games.queries.protests.rulings import like_cases
from games.queries.results.results import ON_SHEET
from games.rules.protests import Level, level_of
from games.services.protests import protests, rulings
from inspections.models import Equipment, Figure, Waiver
from league.downloads import photo_response
from league.models import Comment, League, Photo
from league.queries.access import authorize, find, rights_in
from league.rules.access import Action
from league.views.forms import form_page, posted
from league.views.pages import Request, page, paged
from tournaments.models import Match, Tournament
from tournaments.views.results.changes import change_page

DETAIL = "games/protests/detail.html"


@page
def protest_list(request: Request, tournament: Tournament) -> HttpResponse:
    request.actor.check_known()
    listed = tournament.protests.visible_to(request.actor).order_by(
        "settled", "-sequence"
    )
    return render(
        request,
        "games/protests/list.html",
        {"tournament": tournament, "protests": paged(request, listed)},
    )


@page
def file(request: Request, match: Match) -> HttpResponse:
    rights = authorize(request.actor, Action.PROTEST, match.tournament, match.parties)
    # The service checks a post, so that a late one keeps what was typed.
    if request.method != "POST":
        check_protest_window(rights, match)
    return form_page(
        request,
        ProtestForm(**posted(request)),
        partial(protests.file_protest, request.actor, match),
        title=f"Protest {match}",
        intro=(
            "An official hears it first, if there is one. Either coach can appeal to "
            "the director, and then to the commissioner. The other coach can read "
            "what you write, and reply."
        ),
        button="File the protest",
        back=match.get_absolute_url(),
        done="Your protest is filed.",
        tournament=match.tournament,
    )


@page
def appeal_decision(
    request: Request, model: type[Waiver | Figure | Equipment], id: str
) -> HttpResponse:
    subject: Any = find(model, request.actor, id)
    authorize(request.actor, Action.APPEAL, subject.tournament, subject.parties)
    appeal = protests.appeal_waiver if model is Waiver else protests.appeal_inspection
    return form_page(
        request,
        AppealForm(**posted(request)),
        partial(appeal, request.actor, subject),
        title=f"Appeal the {'refusal' if model is Waiver else 'inspection'}",
        intro=f"{subject}. The decision holds until there is a ruling.",
        button="Send the appeal",
        back=subject.get_absolute_url(),
        done="Your appeal is filed.",
        tournament=subject.tournament,
    )


@page
def detail(request: Request, protest: Protest) -> HttpResponse:
    actor, tournament = request.actor, protest.tournament
    rights = rights_in(actor, tournament)
    given = []
    if protest.ruling:
        given = list(protest.rulings.with_details().prefetch_related("cites").reverse())
    context = evidence(protest, rights) | {
        "protest": protest,
        "rulings": given,
        "photos": Photo.on(protest),
        "comments": Comment.on(protest),
        "like_cases": like_cases(actor, protest),
        "unheard": not protest.settled and not hearers(protest),
        "may": rights.allowed(protest.parties),
        "own_case": rights.has_stake(protest.stakeholders),
    }
    own = level_of(rights, protest.stakeholders)
    if request.method != "POST" and not (own and own.rank >= Level(protest.level).rank):
        return render(request, DETAIL, context | {"tournament": tournament})
    level = authorize_decider(actor, protest)
    final = level is Level.COMMISSIONER
    ordered: list[str] = []
    result = protest.match and protest.match.result

    def rule(**fields: Any) -> None:
        ruling = rulings.rule_on(actor, protest, **fields)
        ordered[:] = [ruling.summary]
        match = ruling.protest.match
        if match and match.status in ON_SHEET:
            state = ScoreSheet.of(match).state
            score = f"{state['home_score']}–{state['visitor_score']}"
            ordered.append(f"The score sheet stands, at {score}")

    return change_page(
        request,
        RulingForm(protest, level, **posted(request)),
        rule,
        tournament=tournament,
        back=protest.get_absolute_url(),
        template=DETAIL,
        rests_on=f"The result now is {result}." if result else "",
        title="Your final ruling" if final else f"Your ruling as {level}",
        button="Give the ruling",
        done="The ruling has been carried out.",
        level=level,
        ordered=ordered,
        **context,
    )


@page
def reply(request: Request, protest: Protest) -> HttpResponse:
    authorize(request.actor, Action.TESTIFY, protest.tournament, protest.parties)
    intro = (
        f"{protest.filed_by} wrote: “{protest.text}” The coaches and the staff can "
        "read your reply."
    )
    return _step(request, protest, ReplyForm, protests.reply, "Send the reply", intro)


@page
def appeal(request: Request, protest: Protest) -> HttpResponse:
    authorize(request.actor, Action.APPEAL, protest.tournament, protest.parties)
    intro = "The ruling holds until the next one is given."
    return _step(
        request, protest, GroundsForm, protests.appeal_ruling, "Send the appeal", intro
    )


@page
def refer(request: Request, protest: Protest) -> HttpResponse:
    level_above(authorize_decider(request.actor, protest))
    intro = (
        "It goes to the next level with no ruling from you. The coaches can read "
        "your reasons."
    )
    return _step(request, protest, GroundsForm, protests.refer, "Pass it up", intro)


@page
def show_photo(request: Request, protest: Protest, photo: str) -> FileResponse:
    return photo_response(protest, photo)


@page
def ruling_list(request: Request, league: League) -> HttpResponse:
    request.actor.signed_in()
    words = request.GET.get("q", "").replace("\0", "")[:200]
    found = league.rulings.visible_to(request.actor).search(words).reverse()
    context = {"league": league, "rulings": paged(request, found, 50), "words": words}
    return render(request, "games/rulings/list.html", context)


@page
def ruling_detail(request: Request, ruling: Ruling) -> HttpResponse:
    context = {
        "league": ruling.league,
        "ruling": ruling,
        "cited_by": ruling.cited_by.visible_to(request.actor),
        "sees_protest": Protest.objects.visible_to(request.actor)
        .filter(id=ruling.protest_id)
        .exists(),
    }
    return render(request, "games/rulings/detail.html", context)


def _step(
    request: Request,
    protest: Protest,
    form: type[forms.Form],
    act: Callable[..., object],
    button: str,
    intro: str,
) -> HttpResponse:
    here = protest.get_absolute_url()
    return form_page(
        request,
        form(**posted(request)),
        partial(act, request.actor, protest),
        title=str(protest),
        intro=intro,
        button=button,
        back=here,
        then=here,
        done="Sent.",
        tournament=protest.tournament,
    )
