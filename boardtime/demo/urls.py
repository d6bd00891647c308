"""The site, with one-click sign-in. No other mode loads this module."""

from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from boardtime import urls
from boardtime.demo.cast import CAST, address_of
from boardtime.urls import handler400, handler404, handler500
from league.models import Account

__all__ = ["handler400", "handler404", "handler500", "urlpatterns"]


def choose_role(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "boardtime/demo.html", {"cast": CAST})
    if request.POST.get("role") not in CAST:
        raise Http404
    login(request, Account.objects.get(email=address_of(CAST[request.POST["role"]].name)))
    return redirect("home")


urlpatterns = [path("demo/", choose_role, name="demo"), *urls.urlpatterns]
