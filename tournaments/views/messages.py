from functools import partial

from django.http import HttpResponse

from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.forms.messages import MessageForm
from tournaments.models import Tournament
from tournaments.queries.messages import groups
from tournaments.services.messages import write_to


@page
def write(request: Request, tournament: Tournament) -> HttpResponse:
    offered = groups(request.actor, tournament)
    group = next(
        (each for each in offered if each.key == request.GET.get("group")), offered[0]
    )
    return form_page(
        request,
        MessageForm(group, **posted(request)),
        partial(write_to, request.actor, tournament),
        title="Write to a group",
        button="Send",
        back=tournament.get_absolute_url(),
        then=tournament.get_absolute_url(),
        done="Your message is on its way.",
        template="tournaments/messages/write.html",
        tournament=tournament,
        groups=offered,
        group=group,
    )
