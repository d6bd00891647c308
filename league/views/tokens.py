from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.forms.accounts import TokenForm
from league.models import ApiToken
from league.services.accounts import tokens
from league.views.forms import confirm_page, posted, submit
from league.views.pages import Request, page


@page
def token_list(request: Request) -> HttpResponse:
    """A token is shown only in the reply that makes it, since it is kept as a hash."""
    account = request.actor.signed_in()
    form = TokenForm(**posted(request))
    made = []

    def act(name: str) -> None:
        _, secret = tokens.add_token(request.actor, name)
        made.append(secret)

    submit(request, form, act, then=request.path)
    context = {
        "form": TokenForm() if made else form,
        "made": made,
        "tokens": account.api_tokens.all(),
    }
    return render(request, "league/accounts/tokens.html", context)


@page
def revoke(request: Request, api_token: ApiToken) -> HttpResponse:
    return confirm_page(
        request,
        partial(tokens.revoke_token, request.actor, api_token),
        title=f"Revoke “{api_token}”?",
        intro="Any program that uses it stops working at once.",
        button="Revoke",
        danger=True,
        back=reverse("tokens"),
        done="The token is revoked.",
    )
