"""The forms for a game's box score and its recap."""

from functools import partial

from django.http import FileResponse, HttpResponse

from games.forms.write_ups import BoxScoreForm, RecapForm
from games.models import Recap
from games.queries.statistics.box_scores import box_scores, players_on
from games.services.results import write_ups
from league.downloads import gallery_response
from league.errors import NotFound
from league.forms.fields import values_of
from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.models import Entry, Match


@page
def box_score(request: Request, match: Match, entry: Entry) -> HttpResponse:
    if entry not in match.entries:
        raise NotFound(f"{entry} does not play in {match}.")
    rights = authorize(request.actor, Action.WRITE_UP, match.tournament, entry.parties)
    write_ups.check_played(match)
    players = players_on(entry)
    lines = [line for team in box_scores(match) for line in team.lines]
    own = [line for line in lines if line.entry == entry.id]
    form = BoxScoreForm(players, own, **posted(request))
    return form_page(
        request,
        form,
        lambda **_: write_ups.type_box_score(request.actor, match, form.lines, entry),
        title=f"Box score of {entry}",
        button="Save",
        back=match.get_absolute_url(),
        done="Saved.",
        template="games/statistics/box_score_form.html",
        tournament=match.tournament,
        match=match,
        entry=entry,
        players=players,
        may=rights.allowed(entry.parties),
    )


@page
def recap(request: Request, match: Match) -> HttpResponse:
    authorize(request.actor, Action.WRITE_UP, match.tournament, match.parties)
    written = Recap.of(match)
    initial = values_of(written or Recap(), RecapForm)
    return form_page(
        request,
        RecapForm(written, initial=initial, **posted(request)),
        partial(write_ups.write_recap, request.actor, match),
        title="Recap, photos and video",
        intro=f"For {match}. Anyone who can see the game will see these.",
        button="Save",
        back=match.get_absolute_url(),
        done="Saved.",
        template="gallery_form.html",
        tournament=match.tournament,
    )


@page
def photo(request: Request, match: Match, photo: str) -> FileResponse:
    return gallery_response(Recap.of(match) or Recap(), photo, "small" in request.GET)
