"""The parts of This installation that only a laptop has."""

from functools import partial

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from boardtime.ops.hosting import laptop, mail, moving_in
from league.errors import Invalid
from league.views.forms import confirm_page, form_page, posted, show_refusal
from league.views.pages import Request, page


class MailForm(forms.Form):
    address = forms.EmailField(label="The address that email comes from")
    password = forms.CharField(
        label="Its app password",
        max_length=200,
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
        help_text="This is not your usual password. "
        "Make one in your email account's security settings.",
    )
    server = forms.CharField(
        label="Outgoing (SMTP) server",
        required=False,
        max_length=200,
        help_text="Leave this and the rest empty for Gmail, Yahoo, AOL, iCloud or "
        "Comcast.",
    )
    port = forms.IntegerField(
        required=False, min_value=1, max_value=65535, help_text="Usually 587."
    )
    user = forms.CharField(
        label="User name",
        required=False,
        max_length=200,
        help_text="Only if it is not the address.",
    )


class ResetLinkForm(forms.Form):
    email = forms.EmailField(label="The address that they sign in with")


class RestoreForm(forms.Form):
    backup = forms.FileField(
        label="Your backup",
        widget=forms.FileInput({"accept": ".zip"}),
        help_text="The zip file itself, such as boardtime-20270116-180000.zip.",
    )


@page
def open_hall(request: Request) -> HttpResponse:
    laptop.control(request.actor)
    return confirm_page(
        request,
        partial(laptop.set_hall, request.actor, True),
        title="Open Boardtime to the hall?",
        intro="Phones and tablets on the same wifi as this computer can then reach it. "
        "If your computer asks whether to allow that, say yes.",
        button="Open it to the hall",
        back=reverse("installation"),
        slow=True,
    )


@page
def close_hall(request: Request) -> HttpResponse:
    laptop.control(request.actor)
    return confirm_page(
        request,
        partial(laptop.set_hall, request.actor, False),
        title="Close Boardtime to the hall?",
        intro="Only this computer will reach it. Tablets keep anything that they have "
        "not sent, until you open it again.",
        button="Close it to the hall",
        back=reverse("installation"),
        done="Boardtime is closed to the hall.",
        slow=True,
    )


@page
def hall_sign(request: Request) -> HttpResponse:
    laptop.control(request.actor)
    return render(request, "boardtime/laptop/hall_sign.html")


@page
def shut_down(request: Request) -> HttpResponse:
    laptop.control(request.actor)
    stopping = request.method == "POST"
    if stopping:
        laptop.shut_down(request.actor)
    return render(request, "boardtime/laptop/shut_down.html", {"stopping": stopping})


@page
def set_up_mail(request: Request) -> HttpResponse:
    saved = mail.saved_account(request.actor)
    initial: dict[str, object] = {"address": request.actor.signed_in().email}
    if saved:
        initial = {"address": saved.address}
    return form_page(
        request,
        MailForm(initial=initial, **posted(request)),
        partial(mail.set_up_mail, request.actor),
        title="Set up email",
        intro="Boardtime can email notices from an account of yours, while this "
        "computer is on the internet. The links in them open only on the hall's wifi.",
        button="Send a test message and save",
        back=reverse("installation"),
        then=reverse("installation"),
        done="Email is on. Look for the test message at that address.",
        slow=True,
    )


@page
def turn_off_mail(request: Request) -> HttpResponse:
    mail.saved_account(request.actor)
    return confirm_page(
        request,
        partial(mail.turn_off_mail, request.actor),
        title="Turn email off?",
        intro="Boardtime forgets the password. Notices still reach people's inboxes "
        "here.",
        button="Turn it off",
        back=reverse("installation"),
        done="Email is off.",
    )


@page
def reset_link(request: Request) -> HttpResponse:
    laptop.control(request.actor)
    form = ResetLinkForm(**posted(request))
    link = ""
    if form.is_valid():
        try:
            link = laptop.make_reset_link(request.actor, form.cleaned_data["email"])
        except Invalid as refusal:
            show_refusal(form, refusal)
    context = {
        "title": "A forgotten password",
        "form": form,
        "link": link,
        "button": "Make their link",
        "back": reverse("installation"),
    }
    return render(request, "boardtime/laptop/reset_link.html", context)


@page
def restore(request: Request, token: str) -> HttpResponse:
    moving_in.check_may_move_in(token)
    return form_page(
        request,
        RestoreForm(**posted(request)),
        partial(moving_in.move_in, token),
        title="Restore a backup",
        intro="Your leagues, results, pictures and passwords come back as they were. "
        "It can take a minute.",
        button="Restore",
        back=reverse("setup", args=[token]),
        # A message would be signed with the key that the backup replaces.
        then=reverse("account_login") + "?restored",
        slow=True,
    )
