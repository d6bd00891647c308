from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.models import Notice
from league.services.notices import mark_read
from league.views.forms import confirm_page
from league.views.pages import Request, page, paged


@page
def inbox(request: Request) -> HttpResponse:
    request.actor.signed_in()
    notices = Notice.objects.visible_to(request.actor).select_related("person__league")
    return render(request, "league/notices/inbox.html", {"notices": paged(request, notices, 50)})


@page
def read_all(request: Request) -> HttpResponse:
    request.actor.signed_in()
    act = partial(mark_read, request.actor)
    return confirm_page(
        request, act, title="Mark every notice as read?", button="Mark as read", back=reverse("inbox")
    )
