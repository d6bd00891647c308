"""Carries a posted form to its service, and a refusal back to its field."""

from collections.abc import Callable
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.contrib import messages
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django.utils.timezone import override

from league.errors import Conflict, Invalid, Refusal, TooLarge, TooMany
from league.forms import stale
from league.forms.fields import LogoField, PhotosField
from league.rules.digests import digest_of
from league.rules.words import one_line
from league.services.submissions import act_once, act_slowly_once, taking_turns

# The message for success. Give a function if the words depend on the outcome.
Done = str | Callable[[], str]


class Outdated(Exception):
    """Saving the form would undo these changes."""

    def __init__(self, changes: list[stale.NewerChange]) -> None:
        self.changes = changes


def posted(request: HttpRequest) -> dict[str, Any]:
    """The arguments that bind a form to this request, if it is a post."""
    if request.method != "POST":
        return {}
    return {"data": request.POST, "files": request.FILES}


def submit(
    request: HttpRequest,
    form: forms.BaseForm,
    act: Callable[..., Any],
    done: Done = "",
    then: str | None = None,
    slow: bool = False,
) -> HttpResponse | None:
    """Calls `act` with a valid form's fields, and redirects to `then` or its result.

    None means that the page should be shown, with the form's errors if it has any.
    A `slow` act runs in no transaction, so it must be harmless to repeat.
    Nothing is saved if that would undo a change made since the form was opened.
    """

    def perform() -> str:
        if changes := stale.newer_changes(form):
            raise Outdated(changes)
        _keep_to_one_line(form)
        outcome = act(**form.cleaned_data)
        return then or resolve_url(outcome)

    if not form.is_valid():
        _ask_for_pictures_again(request, form)
        return None
    if not slow and _needs_a_turn(request, form):
        return _run_view_in_turn(request)
    try:
        once = act_slowly_once if slow else act_once
        from_page = "csrfmiddlewaretoken" in request.POST
        address = once(_digest(request), perform) if from_page else perform()
    except Outdated as outdated:
        stale.catch_up(form, outdated.changes)
        _ask_for_pictures_again(request, form)
        return None
    except (Invalid, Conflict, TooLarge, TooMany) as refusal:
        show_refusal(form, refusal)
        _ask_for_pictures_again(request, form)
        return None
    if done:
        messages.success(request, done() if callable(done) else done)
    return redirect(address)


def _ask_for_pictures_again(request: HttpRequest, form: forms.BaseForm) -> None:
    """A browser empties a file's box when the form comes back."""
    for field in form:
        is_picture = isinstance(field.field, LogoField | PhotosField)
        if is_picture and field.html_name in request.FILES and not field.errors:
            form.add_error(field.name, "Nothing is saved yet, so choose this again.")


def show_refusal(form: forms.BaseForm, refusal: Refusal) -> None:
    """Puts the refusal beside its field, or above the form if it has a link."""
    shown = (
        refusal.field in form.fields
        and not form[refusal.field or ""].is_hidden
        and not refusal.way_out
    )
    form.add_error(
        refusal.field if shown else NON_FIELD_ERRORS, refusal.message.splitlines()
    )
    form.way_out = refusal.way_out  # type: ignore[attr-defined]
    # With nothing to change, pressing again would only be refused again. Waiting does
    # cure `TooMany`.
    if not form.visible_fields() and not isinstance(refusal, TooMany):
        form.dead_end = True  # type: ignore[attr-defined]


def form_page(
    request: HttpRequest,
    form: forms.BaseForm,
    act: Callable[..., Any],
    *,
    title: str,
    button: str,
    back: str,
    done: Done = "",
    then: str | None = None,
    template: str = "form.html",
    slow: bool = False,
    zone: ZoneInfo | None = None,
    **context: Any,
) -> HttpResponse:
    """A page that is one form. `intro` explains it, and `danger` colors its button.

    Its times are typed and shown in `zone`.
    """
    context |= {
        "form": form,
        "title": title,
        "button": button,
        "back": back,
        "zone": zone,
    }
    with override(zone):
        if response := submit(request, form, act, done, then, slow):
            return response
        return render(request, template, context)


def confirm_page(
    request: HttpRequest, act: Callable[[], Any], *, back: str, **page: Any
) -> HttpResponse:
    """An action with no fields. A button on another page may post straight to it."""
    page.setdefault("then", back)
    return form_page(request, forms.Form(**posted(request)), act, back=back, **page)


def _keep_to_one_line(form: forms.BaseForm) -> None:
    """A browser leaves a word processor's line breaks in a one-line box."""
    for name, field in form.fields.items():
        text = form.cleaned_data.get(name)
        if isinstance(field.widget, forms.TextInput) and isinstance(text, str):
            form.cleaned_data[name] = one_line(text)


def _needs_a_turn(request: HttpRequest, form: forms.BaseForm) -> bool:
    # Reading an upload again would be slow work under a lock.
    if request.FILES or hasattr(request, "has_turn"):
        return False
    return stale.OPENED_WITH in request.POST and stale.has_initial_values(form)


def _run_view_in_turn(request: HttpRequest) -> HttpResponse:
    """Starts the view again inside the transaction that saves.

    It read the form's initial values before that began, and someone else may have saved
    in between.
    """
    route: Any = request.resolver_match
    request.has_turn = True  # type: ignore[attr-defined]
    with taking_turns(request.path):
        response: HttpResponse = route.func(request, *route.args, **route.kwargs)
    return response


def _digest(request: HttpRequest) -> str:
    # The CSRF token differs on each page drawn, so only a true repeat has the same
    # digest.
    files = [
        (name, upload.name, upload.size)
        for name in request.FILES
        for upload in request.FILES.getlist(name)
    ]
    return digest_of((request.path, sorted(request.POST.lists()), files))
