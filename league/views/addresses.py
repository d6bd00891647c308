from functools import partial

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse

from league.forms.accounts import AddressForm
from league.queries.addresses import address_in
from league.services.accounts import addresses
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page


@page
def change(request: Request) -> HttpResponse:
    def act(email: str, password: str = "") -> None:
        addresses.change_address(request.actor, email, password)
        if settings.MAIL_ENABLED:
            messages.success(
                request,
                f"A link is on its way to {email}. Open it within a day to finish.",
            )
        else:
            messages.success(request, f"You now sign in as {account.email}.")

    account = request.actor.signed_in()
    if settings.MAIL_ENABLED:
        intro = (
            "Give a new address, or keep this one to confirm it. "
            "Nothing changes until you open the link."
        )
        button = "Email me a link"
    else:
        intro = (
            "You sign in with this. This site sends no email, so it changes at once. "
            "Check the spelling."
        )
        button = "Save"
    return form_page(
        request,
        AddressForm(account, initial={"email": account.email}, **posted(request)),
        act,
        title="Your email address",
        intro=intro,
        button=button,
        back=reverse("account"),
        then=reverse("account"),
        slow=True,
    )


@page
def confirm(request: Request, key: str) -> HttpResponse:
    email = address_in(request.actor, key)
    return confirm_page(
        request,
        partial(addresses.confirm_address, request.actor, key),
        title="Confirm your address",
        intro=f"You will sign in as {email}, and your mail will go there.",
        button="Confirm",
        back=reverse("account"),
        done="Your address is confirmed.",
    )
