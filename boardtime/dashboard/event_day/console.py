"""The director's console: what is being played, and whatever is holding the day up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property, partial
from math import ceil

from django.db.models import Count, Max, Q
from django.urls import reverse
from django.utils import timezone

from boardtime.dashboard.event_day.games import Play, unfinished
from inspections.models import Tablet, Waiver
from inspections.queries.rosters.summaries import Summary, summaries
from inspections.queries.waivers.petitions import by_urgency
from inspections.rules import verdicts
from league.models import Actor
from league.queries.access import authorize, deciders
from league.rules.access import Action, Rights
from league.rules.words import clock, count, listed, when
from tournaments.models import Entry, Match, Timetable, Tournament
from tournaments.models.matches import OVER, Status
from tournaments.queries.scheduling.calling import calling_pause
from tournaments.queries.scheduling.delays import delay_url, outlook
from tournaments.queries.scheduling.rows import pending_moves
from tournaments.queries.scheduling.schedules import schedule_url
from tournaments.queries.scheduling.snapshots import schedule_snapshot
from tournaments.queries.scheduling.under_way import at_boards, not_here
from tournaments.queries.versions import until_changed

# A tablet calls in every 15 seconds while its screen is on.
SILENCE = timedelta(minutes=2)
# In the order shown, most pressing first.
HEADINGS = {
    "draft": "Not yet published",
    "board_out": "Needs another board",
    "no_show": "Waiting for a coach",
    "late": "Running late",
    "waiver": "Waivers holding up a kickoff",
    "not_cleared": "Not cleared",
    "unsigned": "Unsigned or unconfirmed",
    "protested": "Under protest",
    "set_aside": "Postponed or suspended",
    "not_checked_in": "Not checked in",
    "tablet": "Tablets not heard from",
    "running": "On the boards",
    "out_of_service": "On the boards",
}
# These tell how things stand, and ask nothing of the director.
CALM = ("running", "out_of_service")


@dataclass(frozen=True)
class Alert:
    kind: str
    subject: str
    text: str
    verb: str
    url: str

    @property
    def heading(self) -> str:
        return HEADINGS[self.kind]


@dataclass(frozen=True)
class Console:
    tournament: Tournament
    lines: list[Alert]
    games: int
    finished: int
    planned_finish: datetime | None
    forecast_finish: datetime | None
    minutes_behind: int
    calling: bool
    # Why no game is being called.
    pause: str

    @property
    def running(self) -> list[Alert]:
        return [line for line in self.lines if line.kind in CALM]

    @property
    def pressing(self) -> list[Alert]:
        return [line for line in self.lines if line.kind not in CALM]

    @property
    def behind(self) -> str:
        hours, minutes = divmod(self.minutes_behind, 60)
        return " ".join(
            count(n, unit) for n, unit in ((hours, "hour"), (minutes, "minute")) if n
        )


def read_console(actor: Actor, tournament: Tournament, now: datetime) -> Console:
    authorize(actor, Action.RUN_EVENT, tournament)
    games = tournament.matches.filter(published=True).exclude(status=Status.SKIPPED)
    totals = games.aggregate(
        games=Count("id"),
        finished=Count("id", filter=Q(status__in=OVER)),
        planned_finish=Max("ends_at"),
    )
    day = _Day(tournament, now, begun=totals["finished"] > 0)
    lines = [
        *draft_lines(tournament),
        *day.game_lines(),
        *day.clashes(),
        *protest_lines(tournament),
        *day.waivers(),
    ]
    if not tournament.closed_at and (day.plays or not totals["games"]):
        lines += [
            *day.not_cleared(),
            *day.not_checked_in(),
            *day.tablets(),
            *day.boards(),
        ]
    lines.sort(key=lambda line: list(HEADINGS).index(line.kind))
    finish, behind = until_changed(
        [tournament], "outlook", partial(outlook, tournament, now)
    )
    pause = day.calling and until_changed(
        [tournament], "pause", partial(calling_pause, tournament, now)
    )
    return Console(
        tournament,
        lines,
        forecast_finish=finish,
        minutes_behind=_minutes(behind),
        calling=day.calling,
        pause=pause or "",
        **totals,
    )


def directed_today(
    tournaments: Sequence[Tournament], rights: dict[str, Rights], now: datetime
) -> list[Tournament]:
    """Those that the caller runs, on their first day or with games on boards today. The busiest is first."""
    own = [
        tournament
        for tournament in tournaments
        if not tournament.closed_at
        and rights[tournament.id].has_stake(deciders(tournament, Action.RUN_EVENT, ()))
    ]
    near = Match.objects.filter(
        tournament__in=own,
        published=True,
        board__isnull=False,
        starts_at__range=(now - timedelta(days=1), now + timedelta(days=1)),
    )
    kickoffs, busy = list(near.values_list("tournament", "starts_at")), {}
    for tournament in own:
        today = now.astimezone(tournament.zone).date()
        games = sum(
            id == tournament.id and timezone.localdate(at, tournament.zone) == today
            for id, at in kickoffs
        )
        if games or tournament.starts_on == today:
            busy[tournament] = games
    return sorted(busy, key=lambda tournament: -busy[tournament])


def draft_lines(tournament: Tournament) -> Iterator[Alert]:
    hidden = tournament.matches.filter(published=False).values("stage")
    for stage in tournament.stages.filter(Q(published=False) | Q(id__in=hidden)):
        text = "Its draw is a draft, so coaches cannot see those games."
        yield Alert(
            "draft", str(stage), text, "Check and publish", stage.get_absolute_url()
        )
    if moves := pending_moves(tournament).count():
        text = f"A draft changes {count(moves, 'game')}, and nobody has been told."
        yield Alert(
            "draft", "The schedule", text, "Check and publish", schedule_url(tournament)
        )


def protest_lines(tournament: Tournament) -> Iterator[Alert]:
    for protest in tournament.protests.open().with_details():
        yield Alert(
            "protested",
            str(protest),
            "It waits for a ruling.",
            "Open it",
            protest.get_absolute_url(),
        )


def _minutes(span: timedelta) -> int:
    return ceil(span / timedelta(minutes=1))


class _Day:
    def __init__(self, tournament: Tournament, now: datetime, begun: bool) -> None:
        self.tournament, self.now, self.plays = tournament, now, unfinished(tournament)
        self.begun = begun or any(not play.match.to_play for play in self.plays)
        entries = list(tournament.entries.playing())
        # Many events have no desk. Then nobody is missing for want of a check-in.
        self.has_desk = any(entry.checked_in for entry in entries)
        self.absent = not_here(tournament)
        self.at_boards = at_boards(tournament, now)
        self.timetable = Timetable.of(tournament)
        self.calling = self.timetable.calling
        outages = tournament.windows.outages_at(now)
        self.boards_out = set(outages.values_list("board", flat=True))
        due = {
            entry.id
            for play in self.plays
            if play.match.to_play
            for entry in play.match.entries
        }
        self.to_play = [entry for entry in entries if entry.id in due or not self.begun]

    def at(self, moment: datetime) -> str:
        zone = self.tournament.zone
        today = moment.astimezone(zone).date() == self.now.astimezone(zone).date()
        return (clock if today else when)(moment, zone)

    def _replan(self) -> tuple[str, str]:
        if self.calling or self.tournament.is_season:
            return "See the schedule", schedule_url(self.tournament)
        return "Replan", delay_url(self.tournament)

    def game_lines(self) -> Iterator[Alert]:
        playing = [play.match for play in self.plays if play.match.id in self.at_boards]
        for play in self.plays:
            match = play.match
            found = self._without_board(match)
            if not found:
                found = (
                    self._due(match, playing)
                    if play.due(self.now)
                    else self._standing(play)
                )
            if found:
                kind, text, verb, url = found
                yield Alert(
                    kind,
                    f"{match.board}: {match}" if match.board else str(match),
                    text,
                    verb,
                    url,
                )

    def _without_board(self, match: Match) -> tuple[str, str, str, str] | None:
        move = reverse("game_move", args=[match.id])
        if match.id in self.at_boards and match.interrupted_at:
            text = f"It lost its board at {self.at(match.interrupted_at)}, and takes the first that comes free."
            return "board_out", text, "Move it", move
        due = (
            match.status == Status.READY
            and match.starts_at
            and match.starts_at <= self.now
        )
        out = match.board and (match.board.fault or match.board_id in self.boards_out)
        if out and (due or match.id in self.at_boards):
            return "board_out", f"{match.board} is out of service.", "Move it", move
        return None

    def _standing(self, play: Play) -> tuple[str, str, str, str] | None:
        match, score = play.match, "{}–{}".format(*play.scores)
        page = match.get_absolute_url()
        if play.over:
            certify = reverse("sheet_certify", args=[match.id])
            return (
                "unsigned",
                f"It ended {score}, and its sheet lacks a signature.",
                "See the sheet",
                certify,
            )
        if match.id in self.at_boards:
            text = f"{score}, {play.period.lower()}."
            if match.ends_at and match.ends_at < self.now:
                return (
                    "late",
                    f"{text} It was to end at {self.at(match.ends_at)}.",
                    *self._replan(),
                )
            return "running", text, "Open", page
        if (
            match.status == Status.WAITING
            and match.starts_at
            and match.starts_at <= self.now
        ):
            return (
                "late",
                f"Due at {self.at(match.starts_at)}, but its teams are not known.",
                *self._replan(),
            )
        place = reverse("game_place", args=[match.id])
        return {
            Status.REPORTED.value: (
                "unsigned",
                "One coach has yet to confirm the score.",
                "Settle it",
                page,
            ),
            Status.DISPUTED.value: (
                "unsigned",
                "The coaches disagree on the score.",
                "Settle it",
                page,
            ),
            Status.SUSPENDED.value: (
                "set_aside",
                f"Suspended at {score}.",
                "Open",
                page,
            ),
            Status.POSTPONED.value: (
                "set_aside",
                "Postponed, with no new time.",
                "Give it a time",
                place,
            ),
        }.get(match.status)

    def _due(
        self, match: Match, playing: Sequence[Match]
    ) -> tuple[str, str, str, str] | None:
        assert match.starts_at
        due = f"Due at {self.at(match.starts_at)}"
        for other in () if match.id in self.at_boards else playing:
            # Nobody is a no-show while their board or their opponent is still in another game.
            coaches = set(other.parties) & set(match.parties) - {None}
            same_board = match.board and match.board == other.board
            if same_board or coaches or set(other.entries) & set(match.entries):
                holdup = (
                    "has no score yet" if other.to_play else "is still being played"
                )
                text = f"{due}, but {other.label.lower()} {holdup}."
                return "late", text, *self._replan()
        grace_ends = match.starts_at + timedelta(minutes=self.tournament.grace_minutes)
        left = _minutes(grace_ends - self.now)
        grace = (
            f"{count(left, 'minute')} of grace left"
            if left > 0
            else f"grace ended at {self.at(grace_ends)}"
        )
        decide, score = (
            reverse(name, args=[match.id]) for name in ("no_show", "result_enter")
        )
        if missing := [entry for entry in match.entries if entry in self.absent]:
            text = f"{due}. {listed(missing)} not checked in: {grace}."
            if left > 0:
                return (
                    "no_show",
                    text,
                    "Check in",
                    reverse("entry_check_in", args=[missing[0].id]),
                )
            return "no_show", text, "Decide", decide
        if match.ends_at and match.ends_at < self.now:
            return (
                "late",
                f"It was to end at {self.at(match.ends_at)}, and has no score.",
                "Enter the score",
                score,
            )
        if match.id in self.at_boards:
            return (
                "running",
                f"{due}, and may be on paper.",
                "Open",
                match.get_absolute_url(),
            )
        return None

    def clashes(self) -> Iterator[Alert]:
        if self.timetable.starts_at or any(play.match.local_day for play in self.plays):
            yield from until_changed(
                [self.tournament], "schedule lines", self._schedule_lines
            )

    def _schedule_lines(self) -> list[Alert]:
        state, lines = schedule_snapshot(self.tournament, draft=False), []
        if clashes := state.clashes():
            way_out = self._replan()
            if state.before_first_day():
                page = (
                    "schedule_season" if self.tournament.is_season else "schedule_plan"
                )
                way_out = "Plan again", reverse(page, args=[self.tournament.id])
            subject = f"The schedule has {count(len(clashes), 'clash', 'clashes')}"
            lines.append(Alert("late", subject, clashes[0].words, *way_out))
        games = state.left_out()
        # A draft that waits has its own line, and most likely gives them their places.
        if games and not pending_moves(self.tournament).exists():
            subject = (
                f"{count(len(games), 'game needs', 'games need')} a board or a time"
            )
            text = f"The first is {games[0]}."
            lines.append(
                Alert("late", subject, text, "Fit them in", delay_url(self.tournament))
            )
        return lines

    def boards(self) -> Iterator[Alert]:
        for board in self.tournament.boards.filter(
            ~Q(fault="") | Q(id__in=self.boards_out)
        ):
            verb, page = (
                ("Inspect it again", "equipment_list")
                if board.fault
                else ("Put it back", "hours")
            )
            text = f"Out of service. {board.fault}".strip()
            yield Alert(
                "out_of_service",
                str(board),
                text,
                verb,
                reverse(page, args=[self.tournament.id]),
            )

    def waivers(self) -> Iterator[Alert]:
        pending = Waiver.objects.filter(
            tournament=self.tournament, status=Waiver.Status.PENDING
        ).with_items()
        ready = {
            entry
            for play in self.plays
            if play.match.status == Status.READY
            for entry in play.match.entries
        }
        for waiver, kickoff in by_urgency(
            waiver for waiver in pending if waiver.awaits_decision
        ):
            if kickoff or waiver.item.entry in ready:
                game = (
                    f"Kickoff is at {self.at(kickoff)}"
                    if kickoff
                    else "Its team has a game ready"
                )
                text = f"{game}. The committee's chair decides."
                yield Alert(
                    "waiver",
                    str(waiver),
                    text,
                    "Open the request",
                    waiver.get_absolute_url(),
                )

    @cached_property
    def rosters(self) -> dict[Entry, Summary]:
        entries = self.to_play if self.tournament.inspection_required else []
        return dict(zip(entries, summaries(entries).values(), strict=True))

    def not_cleared(self) -> Iterator[Alert]:
        for entry, team in self.rosters.items():
            if not team.cleared:
                text = f"Short of {listed(team.short_of)} passed or waived."
                yield Alert(
                    "not_cleared",
                    str(entry),
                    text,
                    "See its figures",
                    entry.get_absolute_url(),
                )

    def not_checked_in(self) -> Iterator[Alert]:
        if self.has_desk:
            for entry in filter(self.absent.__contains__, self.to_play):
                yield Alert(
                    "not_checked_in",
                    str(entry),
                    "",
                    "Check in",
                    reverse("entry_check_in", args=[entry.id]),
                )
        elif self.to_play and not self.begun and not self.tournament.is_season:
            desk = reverse("check_in_desk", args=[self.tournament.id])
            yield Alert(
                "not_checked_in", "Nobody has checked in yet", "", "Open the desk", desk
            )

    def tablets(self) -> Iterator[Alert]:
        """A silent tablet is only idle, unless a team is waiting on what it may hold."""
        if all(
            team.cleared and not team.counts[verdicts.Status.RECHECK]
            for team in self.rosters.values()
        ):
            return
        paired = self.tournament.tablets.filter(status=Tablet.Status.PAIRED)
        for tablet in paired.exclude(heard_at__gt=self.now - SILENCE):
            heard = (
                f"Last heard from at {self.at(tablet.heard_at)}"
                if tablet.heard_at
                else "Never heard from"
            )
            text = f"{heard}. It may hold unsent work, so wake it within reach of the wifi."
            yield Alert(
                "tablet",
                str(tablet),
                text,
                "See the tablets",
                tablet.get_absolute_url(),
            )
