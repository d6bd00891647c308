"""The director's pages for making, printing and revoking sign-in cards."""

from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import confirm_page
from league.views.pages import Request, page
from tournaments.models import SignInCard, Tournament
from tournaments.queries.cards import holders
from tournaments.services import cards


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
