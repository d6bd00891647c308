from django import forms
from django.contrib.auth import login
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.forms.accounts import AccountForm, SetupForm
from league.models import Actor, League
from league.queries.accounts import check_setup_link
from league.queries.invitations import invited_person
from league.services.accounts import accounts
from league.services.people import invitations
from league.views.forms import form_page, posted
from league.views.pages import Request, page


@page
def setup(request: Request, token: str) -> HttpResponse:
    @transaction.atomic
    def act(name: str, email: str, password: str, kind: str, **league: str) -> str:
        account = accounts.create_account(name, email, password)
        kind = kind or League.Kind.TOURNAMENT
        founded = accounts.set_up(token, account, kind=kind, **league)
        login(request, account)
        if founded.solitaire:
            return reverse("tournament_create", args=[founded.id])
        return reverse("home")

    check_setup_link(token)
    return form_page(
        request,
        SetupForm(**posted(request)),
        act,
        title="Welcome to Boardtime",
        intro="Create your account and your league. You will be its commissioner.",
        button="Create my league",
        back="",
        template="league/accounts/setup.html",
        token=token,
    )


@page
def invitation(request: Request, token: str) -> HttpResponse:
    person = invited_person(token)

    @transaction.atomic
    def act(email: str = "", password: str = "") -> None:
        account = request.actor.account
        if account is None:
            account = accounts.create_account(person.name, email, password)
        invitations.accept_invitation(Actor(account), token)
        if not request.actor.account:
            login(request, account)

    form_class = forms.Form if request.actor.account else AccountForm
    return form_page(
        request,
        form_class(initial={"email": person.email}, **posted(request)),
        act,
        title=f"Join {person.league}",
        button=f"Join as {person}",
        back="",
        done=f"Welcome to {person.league}.",
        then=reverse("home"),
        template="league/invitations/accept.html",
        person=person,
    )


@page
def account(request: Request) -> HttpResponse:
    return render(
        request, "league/accounts/account.html", {"account": request.actor.signed_in()}
    )
