from collections.abc import Iterator, Mapping, Sequence

from django.urls import reverse

from inspections.models import HeldUpload, Petition, QueuePlace, Substance, Waiver
from inspections.queries.rosters.summaries import Summary, summaries
from inspections.queries.waivers.petitions import by_urgency
from league.queries.todos import Todo
from league.rules.access import Action, Rights
from league.rules.words import count, listed
from league.times import when
from tournaments.models import Entry, Tournament


def called_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    running = {
        tournament.id: tournament
        for tournament in tournaments
        if not tournament.champion_id
    }
    for entry in Entry.objects.filter(
        tournament__in=running, queue_place__called=True
    ).playing():
        if rights[entry.tournament_id].has_stake(entry.parties):
            text = f"It's your turn. Bring {entry} to the scale now."
            queue = reverse("inspection_progress", args=[entry.tournament_id])
            yield Todo(running[entry.tournament_id].name, text, "See the line", queue)


def inspection_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    running = {
        t.id: t for t in tournaments if t.inspection_required and not t.champion_id
    }
    entries = [
        entry
        for entry in Entry.objects.filter(tournament__in=running).playing()
        if rights[entry.tournament_id].may(Action.EDIT_ROSTER, entry.parties)
    ]
    for entry in entries:
        entry.tournament = running[entry.tournament_id]
    teams = summaries(entries)
    queued = set(
        QueuePlace.objects.filter(entry__in=entries).values_list("entry", flat=True)
    )
    for id, tournament in running.items():
        here = [entry for entry in entries if entry.tournament_id == id]
        for entry in here:
            if rights[id].has_stake(entry.parties):
                yield from _coachs_todos(entry, teams[entry.id], entry.id in queued)
            for failure in teams[entry.id].failures:
                if not failure.reading and rights[id].may(
                    Action.REINSTATE, entry.parties
                ):
                    text = f"{failure.name} of {entry} has undeclared metal."
                    yield Todo(
                        tournament.name,
                        text,
                        "Decide",
                        reverse("figure", args=[failure.figure]),
                    )
        due = [entry for entry in here if teams[entry.id].due]
        waiting = [each for each in due if rights[id].may(Action.INSPECT, each.parties)]
        if waiting:
            text = f"{count(len(waiting), 'team has', 'teams have')} figures to weigh."
            yield Todo(tournament.name, text, "Inspect", reverse("station", args=[id]))
        elif not (tournament.days_away or rights[id].may(Action.RUN_EVENT)):
            unlisted = [
                entry
                for entry in here
                if teams[entry.id].roster_lacks
                and rights[id].may(Action.INSPECT, entry.parties)
            ]
            if unlisted:
                text = f"{count(len(unlisted), 'team is', 'teams are')} not weighed in."
                station = reverse("station", args=[id])
                yield Todo(tournament.name, text, "Inspect", station)


def _coachs_todos(entry: Entry, team: Summary, queued: bool) -> Iterator[Todo]:
    where = entry.tournament.name
    if team.roster_lacks:
        yield Todo(
            where,
            f"{entry} needs {listed(team.roster_lacks)}.",
            "Build the roster",
            entry.get_absolute_url(),
        )
    elif team.due and not queued and not entry.tournament.days_away:
        text = f"{entry} has figures to be inspected."
        join = ("Get in line", reverse("queue_join", args=[entry.id]))
        yield Todo(where, text, "See the roster", entry.get_absolute_url(), join)
    for failure in team.failures:
        if failure.reading:
            text = f"{failure.name} failed. {failure.reading}."
            yield Todo(
                where,
                text,
                "Ask for a waiver",
                reverse("figure_waiver", args=[failure.figure]),
            )


def petition_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    staffed = [each for each in tournaments if rights[each.id].roles]
    if not staffed:
        return
    pending = {"tournament__in": staffed, "status": Petition.Status.PENDING}
    petitions: list[Petition] = [
        *Waiver.objects.filter(**pending).with_items(),
        *Substance.objects.filter(**pending).select_related("tournament"),
    ]
    waiting = [each for each in petitions if each.state == Petition.Status.PENDING]
    for petition, kickoff in by_urgency(waiting):
        tournament, own = petition.tournament, rights[petition.tournament_id]
        decides = own.may(Action.DECIDE_WAIVER, petition.parties)
        if decides or own.may(Action.DISCUSS, petition.parties):
            text = f"{petition.noun.capitalize()} request: {petition}."
            text += f" Kickoff {when(kickoff, tournament.zone)}." if kickoff else ""
            verb = "Decide" if decides else "Discuss"
            yield Todo(tournament.name, text, verb, petition.get_absolute_url())


def upload_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    directed = {t.id: t for t in tournaments if rights[t.id].may(Action.REVIEW_UPLOAD)}
    if not directed:
        return
    held = HeldUpload.objects.waiting().filter(entry__tournament__in=directed)
    for tablet in {upload.tablet for upload in held}:
        text = (
            f"The revoked tablet “{tablet}” sent work that does not count until you "
            "accept it."
        )
        yield Todo(
            directed[tablet.tournament_id].name,
            text,
            "Review",
            tablet.get_absolute_url(),
        )


SOURCES = (petition_todos, upload_todos, inspection_todos)
