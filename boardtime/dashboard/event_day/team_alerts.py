"""What the console says of teams that are not ready to play."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta

from django.urls import reverse

from boardtime.dashboard.event_day.alerts import Alert
from boardtime.dashboard.event_day.day import EventDay
from inspections.models import Tablet, Waiver
from inspections.queries.rosters.summaries import Summary, summaries
from inspections.queries.waivers.petitions import by_urgency
from inspections.rules import verdicts
from league.rules.words import listed
from tournaments.models import Entry
from tournaments.models.matches import Status

# A tablet calls in every 15 seconds while its screen is on.
SILENCE = timedelta(minutes=2)


def waiver_alerts(day: EventDay) -> Iterator[Alert]:
    pending = Waiver.objects.filter(
        tournament=day.tournament, status=Waiver.Status.PENDING
    )
    waivers = [waiver for waiver in pending.with_items() if waiver.awaits_decision]
    if not waivers:
        return
    ready = {
        entry
        for match in day.games
        if match.status == Status.READY
        for entry in match.entries
    }
    for waiver, kickoff in by_urgency(waivers):
        if kickoff:
            urgency = f"Kickoff is at {day.time(kickoff)}"
        elif waiver.item.entry in ready:
            urgency = "Its team has a game ready"
        else:
            continue
        text = f"{urgency}. The committee's chair decides."
        url = waiver.get_absolute_url()
        yield Alert("waiver", str(waiver), text, "Open the request", url)


def team_alerts(day: EventDay) -> Iterator[Alert]:
    entered = [
        entry for entry in day.rows.entries if entry.status == Entry.Status.ENTERED
    ]
    to_play = entered
    if day.has_begun:
        due = {entry for match in day.games if match.to_play for entry in match.entries}
        to_play = [entry for entry in entered if entry in due]
    # Many events have no desk. Then nobody is missing for want of a check-in.
    has_desk = any(entry.checked_in for entry in entered)
    yield from _not_checked_in(day, to_play, has_desk)
    if day.tournament.inspection_required:
        rosters = summaries(to_play)
        for entry in to_play:
            yield from _not_cleared(entry, rosters[entry.id])
        yield from _silent_tablets(day, rosters.values())


def _not_checked_in(
    day: EventDay, to_play: Sequence[Entry], has_desk: bool
) -> Iterator[Alert]:
    if has_desk:
        for entry in to_play:
            if entry in day.absent:
                url = reverse("entry_check_in", args=[entry.id])
                yield Alert("not_checked_in", str(entry), "", "Check in", url)
    elif to_play and not day.has_begun and not day.tournament.is_season:
        subject = "Nobody has checked in yet"
        url = reverse("check_in_desk", args=[day.tournament.id])
        yield Alert("not_checked_in", subject, "", "Open the desk", url)


def _not_cleared(entry: Entry, roster: Summary) -> Iterator[Alert]:
    if not roster.cleared:
        text = f"Short of {listed(roster.short_of)} passed or waived."
        url = entry.get_absolute_url()
        yield Alert("not_cleared", str(entry), text, "See its figures", url)


def _silent_tablets(day: EventDay, rosters: Iterable[Summary]) -> Iterator[Alert]:
    """A silent tablet is only idle, unless a team is waiting on what it may hold."""
    recheck = verdicts.Status.RECHECK
    if all(roster.cleared and not roster.counts[recheck] for roster in rosters):
        return
    paired = day.tournament.tablets.filter(status=Tablet.Status.PAIRED)
    for tablet in paired.exclude(heard_at__gt=day.now - SILENCE):
        heard = "Never heard from"
        if tablet.heard_at:
            heard = f"Last heard from at {day.time(tablet.heard_at)}"
        text = f"{heard}. It may hold unsent work, so wake it within reach of the wifi."
        url = tablet.get_absolute_url()
        yield Alert("tablet", str(tablet), text, "See the tablets", url)
