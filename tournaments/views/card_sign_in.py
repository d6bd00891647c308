"""Signing in with a card, and staying signed in."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from league.errors import NotFound, TooMany
from league.services.limits import check_rate
from league.views.forms import posted
from league.views.pages import Request, Respond, error_page, page
from tournaments.models import SignInCard
from tournaments.queries.cards import working_card
from tournaments.services import cards

COOKIE = "card"
COOKIE_SECONDS = 180 * 24 * 60 * 60


class CodeForm(forms.Form):
    code = forms.CharField(
        label="The code on your card",
        max_length=40,
        widget=forms.TextInput(
            {
                "autocomplete": "off",
                "autocapitalize": "characters",
                "spellcheck": "false",
            }
        ),
    )


def read_card(respond: Respond) -> Respond:
    """Middleware. The card is read on each request, so revoking it acts at once."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if COOKIE not in request.COOKIES:
            return respond(request)
        card = SignInCard.objects.with_code(request.COOKIES[COOKIE])
        if card and card.works:
            request.cardholder = card.actor  # type: ignore[attr-defined]
        else:
            # So that its holder can be told why they are no longer signed in.
            ended = {"event": card and card.tournament}
            request.ended_card = ended  # type: ignore[attr-defined]
        response = respond(request)
        signs_out = request.method == "POST" and request.path == reverse(
            "account_logout"
        )
        # Or the card would be there for the next person, once the account had left.
        if signs_out or request.user.is_authenticated:
            response.delete_cookie(COOKIE)
        return response

    return middleware


@page
def open_card(request: Request, token: str) -> HttpResponse:
    """A scan only shows whose card it is, since a camera may open links unasked."""
    try:
        card = working_card(token)
    except NotFound as refusal:
        heading, advice = "That card does not work", "Ask at the desk."
        words = {"heading": heading, "advice": advice, "way_out": refusal.way_out}
        return error_page(request, refusal.status, refusal.message, **words)
    if request.method == "POST":
        return _sign_in(request, card)
    if request.actor == card.actor:
        return redirect("home")
    return render(request, "tournaments/cards/open.html", {"card": card})


@page
def type_code(request: Request) -> HttpResponse:
    form = CodeForm(**posted(request))
    if form.is_valid():
        try:
            check_rate("type a card", request.META.get("REMOTE_ADDR"), 120, minutes=1)
            return _sign_in(request, working_card(form.cleaned_data["code"]))
        except (NotFound, TooMany) as refusal:
            form.add_error(None, refusal.message)
    context = {
        "title": "Sign in with a card",
        "intro": "Point your camera at the QR code on your card, or type its code.",
        "form": form,
        "button": "Sign in",
        "back": reverse("account_login"),
    }
    return render(request, "form.html", context)


def _sign_in(request: Request, card: SignInCard) -> HttpResponse:
    cards.note_use(card)
    logout(request)
    messages.success(request, f"You are signed in to {card.tournament}.")
    response = redirect("home")
    response.set_cookie(
        COOKIE,
        card.code,
        COOKIE_SECONDS,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


@page
def leave(request: Request) -> HttpResponse:
    return render(request, "tournaments/cards/leave.html")
