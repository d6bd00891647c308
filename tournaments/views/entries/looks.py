from django.db import transaction
from django.http import FileResponse, HttpResponse

from league.downloads import gallery_response
from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.forms.looks import LookForm
from tournaments.models import Entry
from tournaments.services.entries import looks


@page
def edit(request: Request, entry: Entry) -> HttpResponse:
    @transaction.atomic
    def act(
        color: str,
        second_color: str,
        abbreviation: str,
        logo: bytes | None,
        photos: list[bytes],
        remove_photos: list[str],
        remove_logo: bool = False,
    ) -> Entry:
        colors = [color, second_color] if color and second_color else None
        looks.change_look(request.actor, entry, colors, abbreviation)
        if logo or remove_logo:
            looks.set_team_logo(request.actor, entry, logo)
        looks.change_team_photos(request.actor, entry, photos, remove_photos)
        return entry

    authorize(request.actor, Action.STYLE_TEAM, entry.tournament, entry.parties)
    return form_page(
        request,
        LookForm(entry, **posted(request)),
        act,
        title=f"Colors, logo and photos of {entry}",
        intro="These stay with the team from one season to the next.",
        button="Save",
        back=entry.get_absolute_url(),
        done="Saved.",
        template="gallery_form.html",
        tournament=entry.tournament,
    )


@page
def photo(request: Request, entry: Entry, photo: str) -> FileResponse:
    return gallery_response(entry.team, photo, "small" in request.GET)
