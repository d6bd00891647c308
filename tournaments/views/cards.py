"""The director's list of sign-in cards, and signing in with one."""

from functools import partial

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from league.errors import NotFound, TooMany
from league.queries.access import authorize
from league.rules.access import Action
from league.services.limits import check_rate
from league.views.forms import confirm_page, posted
from league.views.pages import Request, Respond, error_page, page
from tournaments.models import SignInCard, Tournament
from tournaments.queries.cards import holders, working_card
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
            request.ended_card = card or True  # type: ignore[attr-defined]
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


@page
def card_list(request: Request, tournament: Tournament) -> HttpResponse:
    people = holders(request.actor, tournament)
    return confirm_page(
        request,
        partial(cards.make_cards, request.actor, tournament),
        title="Sign-in cards",
        button="Make the cards",
        back=request.path,
        done="The cards are ready to print.",
        template="tournaments/cards/list.html",
        tournament=tournament,
        holders=people,
        without=sum(holder.card is None for holder in people),
        made=sum(holder.card is not None for holder in people),
    )


@page
def print_cards(request: Request, tournament: Tournament) -> HttpResponse:
    """All that are handed out, or the one named by `card` in the query."""
    people = holders(request.actor, tournament)
    if wanted := request.GET.get("card"):
        printable = [h for h in people if h.card and h.card.id == wanted and h.code]
    else:
        printable = [holder for holder in people if holder.is_handed_out]
    context = {"tournament": tournament, "title": "Sign-in cards", "cards": printable}
    return render(request, "tournaments/cards/print.html", context)


@page
def replace(request: Request, card: SignInCard) -> HttpResponse:
    def act() -> str:
        fresh = cards.replace_card(request.actor, card)
        return f"{reverse('cards_print', args=[card.tournament_id])}?card={fresh.id}"

    return confirm_page(
        request,
        act,
        title=f"Replace {card.person}'s card?",
        intro="The old card stops working at once, and you get a new one to print.",
        button="Replace it",
        back=reverse("cards", args=[card.tournament_id]),
        then=None,
        tournament=card.tournament,
    )


@page
def revoke(request: Request, card: SignInCard) -> HttpResponse:
    return confirm_page(
        request,
        partial(cards.revoke_card, request.actor, card),
        title=f"Revoke {card.person}'s card?",
        intro="It stops working at once. You can make them a new one afterward.",
        button="Revoke it",
        danger=True,
        back=reverse("cards", args=[card.tournament_id]),
        done="The card is revoked.",
        tournament=card.tournament,
    )


@page
def revoke_all(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.HAND_OUT_CARDS, tournament)
    return confirm_page(
        request,
        partial(cards.revoke_cards, request.actor, tournament),
        title="Revoke every card?",
        intro="Everyone who signed in with a card is signed out at once. New cards "
        "would have new codes, and need printing.",
        button="Revoke them all",
        danger=True,
        back=reverse("cards", args=[tournament.id]),
        done="The cards are revoked.",
        tournament=tournament,
    )
