from django import template
from django.urls import reverse

from boardtime.manual import help_for

register = template.Library()


@register.simple_tag(takes_context=True)
def help_url(context: template.RequestContext) -> str:
    route = context.request.resolver_match
    if route is None:
        return help_for("")
    tournament = context.get("tournament")
    if route.url_name == "tournament" and tournament and tournament.league.solitaire:
        return reverse("manual_page", args=["solitaire"])
    view = getattr(route.func, "view_class", route.func)
    return help_for(f"{view.__module__}.{view.__name__}")
