from functools import partial

from django import forms
from django.conf import settings
from django.http import HttpResponse

from boardtime.ops.hosting import laptop, operating
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page


class FounderForm(forms.Form):
    email = forms.EmailField(
        label="Let this account create leagues",
        help_text="The address that they sign in with.",
    )


@page
def operator(request: Request) -> HttpResponse:
    allow = partial(operating.set_founder, request.actor)
    operating.check_operator(request.actor)
    if email := request.GET.get("remove"):
        title = f"Stop {email} from creating leagues?"
        if email == request.actor.signed_in().email:
            title = "Give up creating leagues?"
        return confirm_page(
            request,
            partial(allow, email, False),
            title=title,
            intro="Leagues that were created stay as they are. "
            "You can allow it again from the same list.",
            button="Remove",
            danger=True,
            back=request.path,
            done="Removed.",
        )
    return form_page(
        request,
        FounderForm(**posted(request)),
        allow,
        title="This installation",
        button="Allow",
        back="",
        then=request.path,
        done="Saved.",
        template="boardtime/operator.html",
        status=operating.status(request.actor),
        open_to_new_leagues=settings.OPEN_TO_NEW_LEAGUES,
        may_set_mail=laptop.server and not (settings.DEMO or settings.CONFIGURED_MAIL),
        founders=operating.founders(request.actor),
    )
