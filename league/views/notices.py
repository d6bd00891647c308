from functools import partial

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt

from league.forms.accounts import PreferencesForm
from league.models import League, MailPause, Notice
from league.models.wording import with_text
from league.queries.mail import failed_mail
from league.queries.preferences import emailed_topics, subscriber
from league.services.notices.mail import retry_mail
from league.services.notices.notices import mark_read
from league.services.notices.preferences import set_preferences, unsubscribe
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page, paged


@page
def inbox(request: Request) -> HttpResponse:
    request.actor.check_known()
    notices = Notice.objects.visible_to(request.actor).select_related(
        "person__league", "person__account"
    )
    shown = paged(request, notices, 50)
    with_text(shown)
    return render(request, "league/notices/inbox.html", {"notices": shown})


@page
def open_notice(request: Request, notice: Notice) -> HttpResponse:
    return confirm_page(
        request,
        partial(mark_read, request.actor, notice),
        title="Your notice",
        intro=notice.text,
        button="Open" if notice.path else "Mark as read",
        back=reverse("inbox"),
        then=notice.path or reverse("inbox"),
    )


@page
def read_all(request: Request) -> HttpResponse:
    request.actor.check_known()
    act = partial(mark_read, request.actor)
    return confirm_page(
        request,
        act,
        title="Mark every notice as read?",
        button="Mark as read",
        back=reverse("inbox"),
    )


@page
def preferences(request: Request) -> HttpResponse:
    account = request.actor.signed_in()
    initial = {"time_zone": account.time_zone, "emailed": emailed_topics(account)}
    intro = ""
    if not settings.MAIL_ENABLED:
        intro = "This site sends no email at present. Notices reach your inbox."
    return form_page(
        request,
        PreferencesForm(initial=initial, **posted(request)),
        partial(set_preferences, request.actor),
        title="Email and time zone",
        intro=intro,
        button="Save",
        back=reverse("account"),
        then=reverse("account"),
        done="Your choices are saved.",
    )


# A mail program posts here with no cookie or form. The token in the address is the
# proof.
@csrf_exempt
@page
def stop_mail(request: Request, token: str) -> HttpResponse:
    person = subscriber(token)
    stopped = request.method == "POST"
    if stopped:
        unsubscribe(person)
    return render(
        request,
        "league/notices/unsubscribe.html",
        {"person": person, "stopped": stopped},
    )


@page
def failures(request: Request, league: League) -> HttpResponse:
    emails = paged(request, failed_mail(request.actor, league), 50)
    return confirm_page(
        request,
        partial(retry_mail, request.actor, league),
        title="Email that has not gone out",
        button="Try them all again now",
        back=request.path,
        done="They will be tried again in a few seconds.",
        template="league/notices/failures.html",
        league=league,
        emails=emails,
        pause=MailPause.objects.in_force(timezone.now()).first(),
        mail_enabled=settings.MAIL_ENABLED,
    )
