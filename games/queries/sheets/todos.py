from collections.abc import Iterator, Mapping, Sequence

from django.db.models import Case, Exists, F, OuterRef, When
from django.db.models.functions import Coalesce
from django.urls import reverse

from games.models import Ruling, ScoreSheet, SheetEvent
from games.models.signatures import signers
from games.queries.results.results import ON_SHEET
from games.queries.sheets.endings import disagreement
from games.queries.sheets.signatures import own_posts
from games.rules.protests import Remedy
from league.queries.todos import Todo
from league.rules.access import Action, Rights
from league.rules.words import listed
from tournaments.models import Duty, Match, Tournament
from tournaments.models.matches import UNSETTLED, Status

SCREENS = {
    "referee": ("Open the score sheet", "console"),
    "timekeeper": ("Open the clocks", "clocks"),
}


def sheet_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    names = {tournament.id: tournament.name for tournament in tournaments}
    people = {person for mine in rights.values() for person in mine.people}
    duties = Duty.objects.filter(
        person__in=people,
        post__in=SCREENS,
        match__tournament__in=tournaments,
        match__published=True,
        match__status__in=(Status.READY, Status.LIVE, Status.SUSPENDED),
    )
    duties = duties.prefetch_related(
        "match__home", "match__visitor", "match__board", "match__tournament"
    )
    for duty in duties.order_by(
        F("match__starts_at").asc(nulls_last=True), "match__position"
    ):
        match, (verb, screen) = duty.match, SCREENS[duty.post]
        place = f": {match.where_and_when}" if match.where_and_when else ""
        text = f"You are {duty.post} of {match}{place}."
        yield Todo(
            names[match.tournament_id], text, verb, reverse(screen, args=[match.id])
        )
    yield from _signing_todos(tournaments, rights)


def _signing_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    names = {tournament.id: tournament.name for tournament in tournaments}
    finished = ScoreSheet.objects.current().filter(
        match__tournament__in=tournaments, match__status__in=UNSETTLED, state__over=True
    )
    for sheet in finished.prefetch_related(
        "match__home__coach", "match__visitor__coach"
    ):
        match, everyone = sheet.match, signers(sheet)
        where, mine = names[match.tournament_id], rights[match.tournament_id]
        if any(signer.state == "waiting" for signer in own_posts(mine, everyone)):
            yield Todo(
                where,
                f"{match} is over.",
                "Sign the sheet",
                reverse("sheet_sign", args=[match.id]),
            )
            continue
        refusing = [signer.name for signer in everyone if signer.state == "refused"]
        certifies = mine.may(Action.CERTIFY, match.parties)
        concerned = certifies or mine.has_stake(match.parties)
        dispute = disagreement(match) if refusing and concerned else ""
        if dispute:
            yield Todo(where, dispute, "Look at it", match.get_absolute_url())
        elif certifies:
            text = f"{match} waits for signatures."
            if refusing:
                text = f"{listed(refusing)} refused to sign for {match}."
            yield Todo(where, text, "Look at it", sheet.get_absolute_url())


def correction_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    """An overturned call waits for the sheet's keeper to correct it."""
    overturned = Ruling.objects.filter(
        remedy=Remedy.OVERTURN,
        superseded_by=None,
        protest__tournament__in=tournaments,
        protest__match__status__in=ON_SHEET,
    )
    # There is seldom one, and the query below is slow to build.
    if not overturned.exists():
        return
    corrections = SheetEvent.objects.filter(
        sheet__match=OuterRef("protest__match"),
        type__in=("void", "correct", "insert"),
        sequence__gt=Coalesce(OuterRef("upheld"), OuterRef("sequence")),
    )
    overturned = overturned.annotate(
        upheld=Case(When(upholds=True, then="supersedes__sequence"))
    )
    for ruling in overturned.exclude(Exists(corrections)).with_details():
        protest, match = ruling.protest, ruling.protest.match
        assert match
        if rights[protest.tournament_id].has_stake(_keepers(match)):
            teams = f"{protest.home} vs. {protest.visitor}"
            text = f"{ruling} overturned a call in {teams}: {ruling.reason}"
            yield Todo(
                protest.tournament.name,
                text,
                "Correct the sheet",
                reverse("console", args=[match.id]),
            )


def _keepers(match: Match) -> list[str]:
    """Its referee, or with none assigned, those who have been writing on the sheet."""
    duties = match.duties.filter(post=Duty.Post.REFEREE)
    referees = list(duties.values_list("person", flat=True))
    return referees or list(
        ScoreSheet.of(match).events.values_list("author", flat=True)
    )
