from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.forms.comments import CommentForm
from league.forms.committee import (
    AnswerForm,
    ProposalForm,
    QuestionForm,
    ReportForm,
    VoteForm,
)
from league.models import CommitteeItem, Edition, League
from league.queries.access import authorize, rights_in
from league.queries.committee import discussion, members_asking
from league.queries.votes import tally
from league.rules.access import Action
from league.rules.rulebook import Base
from league.services.committee import committee, votes
from league.views.forms import confirm_page, form_page, posted, submit
from league.views.pages import Request, page, paged

# For each kind: the button that closes it, what to type, and who will read that.
CONCLUSIONS = {
    "proposal": ("Decline", "Your reasons", "The league's members can read them."),
    "question": (
        "Publish an answer",
        "The answer",
        "Anyone can read it, with the question.",
    ),
    "feedback": (
        "Report to the commissioner",
        "The committee's report",
        "The directors do not see it.",
    ),
    "report": ("Reply and close", "Your reply", "The committee will read it."),
}


@page
def item_list(request: Request, league: League) -> HttpResponse:
    words = request.GET.get("q", "").replace("\0", "")[:200]
    items = (
        league.matters.visible_to(request.actor)
        .search(words)
        .order_by("-sequence", "id")
    )
    context = {
        "league": league,
        "items": paged(request, items),
        "words": words,
        "may": rights_in(request.actor, league).allowed(),
    }
    return render(request, "league/committee/list.html", context)


@page
def propose(request: Request, edition: Edition) -> HttpResponse:
    league = edition.league
    authorize(request.actor, Action.PROPOSE, league)
    newest = league.editions.newest(edition.base)
    return form_page(
        request,
        ProposalForm(newest.rules, Base(newest.base).unused, **posted(request)),
        partial(committee.propose, request.actor, league, base=edition.base),
        title="Propose an amendment",
        intro=f"To {newest}. Nothing changes until the commissioner adopts it.",
        button="Send the proposal",
        back=edition.get_absolute_url(),
        template="league/rulebooks/amend.html",
        league=league,
    )


@page
def ask(request: Request, league: League) -> HttpResponse:
    members_asking(request.actor, league)
    return form_page(
        request,
        QuestionForm(**posted(request)),
        partial(committee.ask_question, request.actor, league),
        title="Ask the committee",
        button="Send the question",
        back=reverse("committee", args=[league.id]),
        done="Sent. You will be told when it is answered.",
        league=league,
    )


@page
def report(request: Request, league: League) -> HttpResponse:
    authorize(request.actor, Action.PROPOSE, league)
    return form_page(
        request,
        ReportForm(**posted(request)),
        partial(committee.send_report, request.actor, league),
        title="Report to the commissioner",
        button="Send the report",
        back=reverse("committee", args=[league.id]),
        league=league,
    )


@page
def detail(request: Request, item: CommitteeItem) -> HttpResponse:
    actor = request.actor
    form = CommentForm(**posted(request))
    rights = rights_in(actor, item.league)
    takes_part = rights.may(Action.ADDRESS_COMMITTEE, item.parties)
    context = {
        "league": item.league,
        "item": item,
        "takes_part": takes_part,
        "comments": discussion(actor, item) if takes_part else [],
        "conclusion": rights.may(item.closing) and CONCLUSIONS[item.kind][0],
        "may": rights.allowed([item.author_id]),
        "form": form,
    }
    if item.kind == CommitteeItem.Kind.PROPOSAL and rights.may(Action.SEE_VOTES):
        context["tally"] = tally(actor, item)
    act = partial(committee.comment, actor, item)
    if response := submit(request, form, act, then=item.get_absolute_url()):
        return response
    return render(request, "league/committee/detail.html", context)


@page
def vote(request: Request, item: CommitteeItem) -> HttpResponse:
    """The buttons on the proposal's page post here."""
    authorize(request.actor, Action.VOTE, item.league)
    return form_page(
        request,
        VoteForm(**posted(request)),
        partial(votes.cast_vote, request.actor, item),
        title=f"Vote on the {item}",
        button="Save",
        back=item.get_absolute_url(),
        then=item.get_absolute_url(),
        template="league/committee/decide.html",
        league=item.league,
        tally=tally(request.actor, item),
    )


@page
def conclude(request: Request, item: CommitteeItem) -> HttpResponse:
    authorize(request.actor, item.closing, item.league)
    form = AnswerForm(**posted(request))
    verb, label, help_text = CONCLUSIONS[item.kind]
    form.fields["answer"].label = label
    form.fields["answer"].help_text = help_text
    is_proposal = item.kind == CommitteeItem.Kind.PROPOSAL
    return form_page(
        request,
        form,
        partial(committee.conclude, request.actor, item),
        title=item.title,
        intro=item.text,
        button=verb,
        back=item.get_absolute_url(),
        template="league/committee/decide.html",
        tally=tally(request.actor, item) if is_proposal else None,
        league=item.league,
    )


@page
def withdraw(request: Request, item: CommitteeItem) -> HttpResponse:
    authorize(request.actor, Action.WITHDRAW_MATTER, item.league, [item.author_id])
    return confirm_page(
        request,
        partial(committee.withdraw, request.actor, item),
        title=f"Withdraw the {item}",
        intro="It stays on record, and nobody need answer it.",
        button="Withdraw it",
        back=item.get_absolute_url(),
        league=item.league,
    )
