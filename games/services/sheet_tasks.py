from collections.abc import Iterator, Mapping, Sequence

from django.urls import reverse

from games.models import Sheet
from games.models.signatures import signers
from games.services.signatures import own_posts
from league.rules.access import Action, Rights
from league.services.tasks import Task
from tournaments.models import Duty, Tournament
from tournaments.models.matches import UNDER_WAY, Status

SCREENS = {"referee": ("Open the score sheet", "console"), "timekeeper": ("Open the clocks", "clocks")}


def sheet_tasks(tournaments: Sequence[Tournament], rights: Mapping[str, Rights]) -> Iterator[Task]:
    names = {tournament.id: tournament.name for tournament in tournaments}
    people = {person for mine in rights.values() for person in mine.people}
    duties = Duty.objects.filter(
        person__in=people,
        post__in=SCREENS,
        match__tournament__in=tournaments,
        match__published=True,
        match__status__in=(Status.READY, Status.LIVE, Status.SUSPENDED),
    )
    for duty in duties.select_related("match__home", "match__visitor").order_by("match__position"):
        match, (verb, screen) = duty.match, SCREENS[duty.post]
        text = f"You are {duty.post} of {match}."
        yield Task(names[match.tournament_id], text, verb, reverse(screen, args=[match.id]))
    finished = Sheet.objects.current().filter(
        match__tournament__in=tournaments, match__status__in=UNDER_WAY, state__over=True
    )
    for sheet in finished.select_related("match__home__coach", "match__visitor__coach"):
        match, everyone = sheet.match, signers(sheet)
        where, mine = names[match.tournament_id], rights[match.tournament_id]
        if any(signer.state == "waiting" for signer in own_posts(mine, everyone)):
            yield Task(where, f"{match} is over.", "Sign the sheet", reverse("sheet_sign", args=[match.id]))
        elif mine.may(Action.CERTIFY, match.parties):
            refused = any(signer.state == "refused" for signer in everyone)
            text = f"Someone refuses to sign for {match}." if refused else f"{match} waits for signatures."
            yield Task(where, text, "Look at it", sheet.get_absolute_url())
