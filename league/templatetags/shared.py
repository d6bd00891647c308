"""Tags and filters that every template may use without loading them."""

from datetime import datetime, timedelta
from typing import Any
from urllib.parse import urlsplit

import segno
from django import forms, template
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.timesince import timesince

from league.forms import stale
from league.models.leagues import Scope
from league.queries.access import rights_in
from league.queries.notices import unread_count
from league.rules import words
from league.times import when
from league.views.pages import actor_of

register = template.Library()
register.filter("when", when)
register.filter("dated", words.dated)
register.filter("count", words.count)
register.filter("ordinal", words.ordinal)
register.filter("listed", words.listed)


@register.simple_tag(takes_context=True)
def allowed_in(context: template.RequestContext, scope: Scope) -> dict[str, bool]:
    return rights_in(actor_of(context.request), scope).allowed()


@register.simple_tag(takes_context=True)
def unread_notices(context: template.RequestContext) -> int:
    return unread_count(actor_of(context.request))


@register.simple_tag(takes_context=True)
def tab(
    context: template.RequestContext, label: str, route: str, *args: Any
) -> SafeString:
    """It is marked on its own page, and on any page that names it as its `section`."""
    url = reverse(route, args=args)
    here = url == context.request.path or context.get("section") == label
    current = "page" if here else "false"
    return format_html('<a href="{}" aria-current="{}">{}</a>', url, current, label)


@register.simple_tag
def opened_with(form: forms.BaseForm) -> str:
    if not form.visible_fields():
        return ""
    return format_html(
        '<input type="hidden" name="{}" value="{}">',
        stale.OPENED_WITH,
        stale.opened_with(form),
    )


@register.simple_tag
def qr_code(link: str) -> SafeString:
    picture = segno.make(link).svg_data_uri(scale=5, light="white")
    return format_html('<img class="qr" src="{}" alt="QR code of the link">', picture)


@register.simple_tag
def badge(owner: Any, size: str = "") -> str:
    """The logo or monogram of an entry or a league. Its name is always beside it."""
    if not owner:
        return ""
    return format_html(
        '<img class="crest {}" src="{}" alt="" loading="lazy">', size, owner.look.badge
    )


@register.filter
def ago(moment: datetime) -> str:
    if timezone.now() - moment < timedelta(minutes=1):
        return "just now"
    return f"{timesince(moment)} ago"


@register.filter
def site_name(link: str) -> str:
    return (urlsplit(link).hostname or link).removeprefix("www.")
