"""A tournament's tables, as rows under headings that the importers know."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from django.db.models import Q, QuerySet

from games.models import Ruling
from inspections.models import Figure, Inspection, Waiver
from inspections.rules.catalogue import CHECKS, MEASURES
from league.errors import NotFound
from league.models import Actor, League
from league.models.wording import with_text
from league.queries.access import authorize, rights_in
from league.queries.audit import audit_trail
from league.rules.access import Action
from league.rules.measures import GRAMS
from tournaments.models import Match, Stage, Tournament
from tournaments.models.matches import Status
from tournaments.queries.results.matches import with_lines
from tournaments.queries.results.standings import standings_of

Rows = Iterator[Sequence[object]]


@dataclass(frozen=True)
class Asked:
    actor: Actor
    tournament: Tournament
    stages: Sequence[Stage]

    def matches(self) -> QuerySet[Match]:
        games = self.tournament.matches.visible_to(self.actor).filter(
            stage__in=self.stages
        )
        return games.exclude(status=Status.SKIPPED).select_related("stage")

    def local(self, moment: datetime | None) -> datetime | None:
        return _local(moment, self.tournament)


def _local(moment: datetime | None, scope: League | Tournament) -> datetime | None:
    """A spreadsheet reads no offset, so each table names its zone in a heading."""
    return moment and moment.astimezone(scope.zone).replace(tzinfo=None, microsecond=0)


def _entries(asked: Asked) -> Rows:
    staff = rights_in(asked.actor, asked.tournament).may(Action.SEE_CONTACTS)
    yield (
        "Team",
        "Coach",
        "Email",
        "Seed",
        "Division",
        "Conference",
        "Status",
        "Checked in",
        "Placing",
    )
    for entry in asked.tournament.entries.select_related("coach"):
        coach = entry.coach
        who = (coach.name, coach.email) if coach and staff else (str(coach or ""), "")
        standing = (entry.get_status_display(), entry.checked_in, entry.placing)
        yield entry.name, *who, entry.seed, entry.division, entry.conference, *standing


def _rosters(asked: Asked) -> Rows:
    figures = Figure.objects.filter(
        entry__tournament=asked.tournament, withdrawn=False
    ).with_history()
    yield (
        "Team",
        "Number",
        "Uniform",
        "Kind",
        "Position",
        "Weight (g)",
        "Inspected weight (g)",
        "Status",
    )
    for figure in figures.select_related("entry__tournament").order_by(
        "entry__name", "position"
    ):
        own = figure.team_figure
        sort = (own.uniform, own.get_kind_display(), own.get_plays_display())
        verdict = figure.verdict
        weights = (
            mg and Decimal(GRAMS.decimal(mg)) for mg in (own.stated_mg, verdict.weight)
        )
        yield figure.entry.name, figure.number, *sort, *weights, verdict.label


def _schedule(asked: Asked) -> Rows:
    time = f"Time ({asked.tournament.zone})"
    yield (
        "Game",
        "Stage",
        "Round",
        "Date",
        time,
        "Board",
        "Venue",
        "Home",
        "Visitor",
        "Status",
    )
    for match in with_lines(asked.matches()):
        start, loose = (
            asked.local(match.starts_at),
            match.round_name == match.stage.name,
        )
        when = (None if loose else match.round, match.local_day, start and start.time())
        teams = (line.name for line in match.lines)  # type: ignore[attr-defined]
        yield (
            match.number,
            match.stage.name,
            *when,
            str(match.board or ""),
            match.venue,
            *teams,
            match.state,
        )


def _results(asked: Asked) -> Rows:
    yield (
        "Game",
        "Stage",
        "Date",
        "Home",
        "Visitor",
        "Home score",
        "Visitor score",
        "Kind",
    )
    for match in asked.matches():
        if result := match.result:
            score = (result.home_score, result.visitor_score, result.get_kind_display())
            yield (
                match.number,
                match.stage.name,
                match.local_day,
                str(match.home),
                str(match.visitor),
                *score,
            )


def _standings(asked: Asked) -> Rows:
    yield (
        "Stage",
        "Group",
        "Rank",
        "Team",
        "Won",
        "Lost",
        "Tied",
        "Points for",
        "Points against",
        "Decided by",
    )
    for stage in asked.stages:
        for each in standings_of(stage) if stage.has_table else ():
            row = each.row
            record = (
                row.wins,
                row.losses,
                row.ties,
                row.points_for,
                row.points_against,
            )
            yield (
                stage.name,
                stage.group_name(row.group),
                row.rank,
                each.entry.name,
                *record,
                each.why,
            )


def _readings(asked: Asked) -> Rows:
    here = Q(figure__entry__tournament=asked.tournament) | Q(
        equipment__tournament=asked.tournament
    )
    items = ("figure__entry", "figure__team_figure", "equipment__entry", "inspector")
    records = list(Inspection.objects.filter(here).select_related(*items))
    undone, when = (
        {record.undoes for record in records},
        f"When ({asked.tournament.zone})",
    )
    yield (
        when,
        "Team",
        "Item",
        "Inspector",
        "Rule",
        "Value",
        "Limit",
        "Unit",
        "In order",
        "Taken back",
        "Note",
    )
    for record in records:
        item = record.figure or record.equipment
        assert item
        found: list[Sequence[object]] = []
        for reading in record.findings.readings:
            measure = MEASURES[reading.rule]
            limit = reading.limit and Decimal(measure.unit.decimal(reading.limit))
            found.append(
                (
                    measure.label,
                    Decimal(reading.decimal),
                    limit,
                    measure.unit.symbol,
                    not reading.failed,
                )
            )
        found += [(CHECKS[rule].label, None, None, "", False) for rule in record.faults]
        found += [("Visual and gauge checks", None, None, "", True)] * record.attested
        who = (
            asked.local(record.created_at),
            str(item.entry or ""),
            str(item),
            str(record.inspector),
        )
        for finding in found or [
            (
                "Undo" if record.undoes else record.get_act_display(),
                None,
                None,
                "",
                None,
            )
        ]:
            yield *who, *finding, record.client_id in undone, record.note


def _waivers(asked: Asked) -> Rows:
    waivers = (
        Waiver.objects.filter(tournament=asked.tournament)
        .with_items()
        .select_related("decided_by")
    )
    when = f"Asked ({asked.tournament.zone})"
    yield (
        when,
        "Item",
        "Terms",
        "Period",
        "Reason",
        "Status",
        "Decided by",
        "Decision",
        "Conditions",
    )
    for waiver in waivers:
        request = (waiver.item.title, waiver.terms, waiver.period, waiver.reason)
        decision = (
            str(waiver.decided_by or ""),
            waiver.revocation_reason or waiver.decision_reason,
        )
        yield (
            asked.local(waiver.created_at),
            *request,
            waiver.state,
            *decision,
            waiver.conditions,
        )


def _rulings(asked: Asked) -> Rows:
    rulings = Ruling.objects.filter(protest__tournament=asked.tournament).with_details()
    yield (
        "Number",
        f"When ({asked.tournament.zone})",
        "Case",
        "Ruled by",
        "Remedy",
        "Reason",
        "Level",
        "Supersedes",
    )
    for ruling in rulings:
        case = (
            str(ruling.protest),
            str(ruling.ruled_by),
            ruling.summary,
            ruling.reason,
        )
        yield (
            ruling.number,
            asked.local(ruling.created_at),
            *case,
            ruling.level,
            ruling.supersedes and ruling.supersedes.number,
        )


def audit_rows(actor: Actor, scope: League | Tournament) -> Rows:
    entries = audit_trail(actor, scope)
    yield f"When ({scope.zone})", "Who", "Action", "What", "Own case"
    for entry in with_text(entries):
        yield (
            _local(entry.created_at, scope),
            entry.actor_name,
            entry.action,
            entry.text,
            entry.own_case,
        )


@dataclass(frozen=True)
class Table:
    title: str
    rows: Callable[[Asked], Rows]
    # With none, it is for anyone who can see the tournament.
    needs: Action | None = None
    by_stage: bool = False


TABLES = {
    "entries": Table("Teams", _entries),
    "schedule": Table("Schedule", _schedule, by_stage=True),
    "results": Table("Results", _results, by_stage=True),
    "standings": Table("Standings", _standings, by_stage=True),
    "rosters": Table("Rosters", _rosters, Action.SEE_RECORDS),
    "readings": Table("Inspection readings", _readings, Action.SEE_RECORDS),
    "waivers": Table("Waivers", _waivers, Action.SEE_RECORDS),
    "rulings": Table("Rulings", _rulings, Action.SEE_RECORDS),
    "audit": Table(
        "Audit trail",
        lambda asked: audit_rows(asked.actor, asked.tournament),
        Action.SEE_AUDIT,
    ),
}


def table_rows(
    actor: Actor, tournament: Tournament, name: str, stage: Stage | None = None
) -> Rows:
    if name not in TABLES or (stage and not TABLES[name].by_stage):
        names = (key for key, table in TABLES.items() if table.by_stage or not stage)
        raise NotFound(f"The tables are {', '.join(names)}.")
    if action := TABLES[name].needs:
        authorize(actor, action, tournament)
    stages = [stage] if stage else list(tournament.stages.visible_to(actor))
    return TABLES[name].rows(Asked(actor, tournament, stages))
