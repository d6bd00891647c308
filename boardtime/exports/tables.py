"""A tournament's tables, as rows under headings that the importers know."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from django.db.models import Q, QuerySet

from boardtime.exports.registration import payment_rows, registration_cells
from boardtime.exports.scales import scale_check_rows
from games.models import Ruling
from games.queries.honors.spreadsheets import contest_rows, honor_rows
from inspections.models import Figure, Inspection, Waiver
from inspections.rules.catalogue import CHECKS, MEASURES
from league.errors import NotFound
from league.models import Actor, League
from league.models.wording import with_text
from league.queries.access import authorize, rights_in
from league.queries.audit import audit_trail
from league.rules.access import Action, Rights
from league.rules.measures import GRAMS
from tournaments.models import Match, Stage, Tournament
from tournaments.models.matches import Status
from tournaments.queries.results.matches import with_lines
from tournaments.queries.results.standings import standings_of

Rows = Iterator[Sequence[object]]


@dataclass(frozen=True)
class TableRequest:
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


def _entries(request: TableRequest) -> Rows:
    rights = rights_in(request.actor, request.tournament)
    staff = rights.may(Action.SEE_CONTACTS)
    headings: list[str] = []
    cells: dict[str, list[object]] = {}
    if staff:
        with_notes = rights.may(Action.RUN_DESK)
        headings, cells = registration_cells(request.tournament, with_notes)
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
        *headings,
    )
    for entry in request.tournament.entries.select_related("coach"):
        name = str(entry.coach or "")
        email = ""
        if entry.coach and staff:
            name = entry.coach.name
            email = entry.coach.email
        yield (
            entry.name,
            name,
            email,
            entry.seed,
            entry.division,
            entry.conference,
            entry.get_status_display(),
            entry.checked_in,
            entry.placing,
            *cells.get(entry.id, ()),
        )


def _rosters(request: TableRequest) -> Rows:
    figures = Figure.objects.filter(
        entry__tournament=request.tournament, withdrawn=False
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
    figures = figures.select_related("entry__tournament")
    for figure in figures.order_by("entry__name", "position"):
        lasting = figure.team_figure
        verdict = figure.verdict
        yield (
            figure.entry.name,
            figure.number,
            lasting.uniform,
            lasting.get_kind_display(),
            lasting.get_plays_display(),
            _grams(lasting.stated_mg),
            _grams(verdict.weight),
            verdict.label,
        )


def _grams(milligrams: int | None) -> Decimal | None:
    if milligrams is None:
        return None
    return Decimal(GRAMS.decimal(milligrams))


def _schedule(request: TableRequest) -> Rows:
    time = f"Time ({request.tournament.zone})"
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
    for match in with_lines(request.matches()):
        start = request.local(match.starts_at)
        has_rounds = match.round_name != match.stage.name
        home, visitor = match.lines  # type: ignore[attr-defined]
        yield (
            match.number,
            match.stage.name,
            match.round if has_rounds else None,
            match.local_day,
            start and start.time(),
            str(match.board or ""),
            match.venue,
            home.name,
            visitor.name,
            match.state,
        )


def _results(request: TableRequest) -> Rows:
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
    for match in request.matches():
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


def _standings(request: TableRequest) -> Rows:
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
        "Standings points",
        "Of those, given or taken away",
    )
    for stage in request.stages:
        if not stage.has_table:
            continue
        for standing in standings_of(stage):
            row = standing.row
            yield (
                stage.name,
                stage.group_name(row.group),
                row.rank,
                standing.entry.name,
                row.wins,
                row.losses,
                row.ties,
                row.points_for,
                row.points_against,
                standing.why,
                row.table_points,
                row.adjustment or None,
            )


def _readings(request: TableRequest) -> Rows:
    tournament = request.tournament
    here = Q(figure__entry__tournament=tournament) | Q(equipment__tournament=tournament)
    items = ("figure__entry", "figure__team_figure", "equipment__entry", "inspector")
    records = list(Inspection.objects.filter(here).select_related(*items))
    undone = {record.undoes for record in records}
    when = f"When ({request.tournament.zone})"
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
        "Scale",
    )
    for record in records:
        item = record.figure or record.equipment
        assert item
        for finding in _findings(record):
            yield (
                request.local(record.created_at),
                str(item.entry or ""),
                str(item),
                str(record.inspector),
                *finding,
                record.client_id in undone,
                record.note,
                record.scale,
            )


def _findings(record: Inspection) -> list[Sequence[object]]:
    """Each is a rule, a value, its limit and unit, and whether it is in order."""
    found: list[Sequence[object]] = []
    for reading in record.findings.readings:
        measure = MEASURES[reading.rule]
        value = Decimal(reading.decimal)
        limit = reading.limit and Decimal(measure.unit.decimal(reading.limit))
        in_order = not reading.failed
        found.append((measure.label, value, limit, measure.unit.symbol, in_order))
    for rule in record.faults:
        found.append((CHECKS[rule].label, None, None, "", False))
    if record.attested:
        found.append(("Visual and gauge checks", None, None, "", True))
    if not found:
        act = "Undo" if record.undoes else record.get_act_display()
        found.append((act, None, None, "", None))
    return found


def _waivers(request: TableRequest) -> Rows:
    waivers = (
        Waiver.objects.filter(tournament=request.tournament)
        .with_items()
        .select_related("decided_by")
    )
    when = f"Asked ({request.tournament.zone})"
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
        yield (
            request.local(waiver.created_at),
            waiver.item.title,
            waiver.terms,
            waiver.period,
            waiver.reason,
            waiver.state,
            str(waiver.decided_by or ""),
            waiver.revocation_reason or waiver.decision_reason,
            waiver.conditions,
        )


def _rulings(request: TableRequest) -> Rows:
    rulings = Ruling.objects.filter(
        protest__tournament=request.tournament
    ).with_details()
    yield (
        "Number",
        f"When ({request.tournament.zone})",
        "Case",
        "Ruled by",
        "Remedy",
        "Reason",
        "Level",
        "Supersedes",
    )
    for ruling in rulings:
        yield (
            ruling.number,
            request.local(ruling.created_at),
            str(ruling.protest),
            str(ruling.ruled_by),
            ruling.summary,
            ruling.reason,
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
    rows: Callable[[TableRequest], Rows]
    # With none, it is for anyone who can see the tournament.
    needs: Action | None = None
    by_stage: bool = False


TABLES = {
    "entries": Table("Teams", _entries),
    "payments": Table(
        "Payments", lambda request: payment_rows(request.tournament), Action.SEE_RECORDS
    ),
    "schedule": Table("Schedule", _schedule, by_stage=True),
    "results": Table("Results", _results, by_stage=True),
    "standings": Table("Standings", _standings, by_stage=True),
    "awards": Table("Awards", lambda request: honor_rows(request.tournament)),
    "contests": Table("Contests", lambda request: contest_rows(request.tournament)),
    "rosters": Table("Rosters", _rosters, Action.SEE_RECORDS),
    "readings": Table("Inspection readings", _readings, Action.SEE_RECORDS),
    "scales": Table(
        "Scale checks",
        lambda request: scale_check_rows(request.tournament),
        Action.SEE_RECORDS,
    ),
    "waivers": Table("Waivers", _waivers, Action.SEE_RECORDS),
    "rulings": Table("Rulings", _rulings, Action.SEE_RECORDS),
    "audit": Table(
        "Audit trail",
        lambda request: audit_rows(request.actor, request.tournament),
        Action.SEE_AUDIT,
    ),
}


def tables_open_to(rights: Rights) -> dict[str, Table]:
    return {
        name: table
        for name, table in TABLES.items()
        if not table.needs or rights.may(table.needs)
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
    return TABLES[name].rows(TableRequest(actor, tournament, stages))
