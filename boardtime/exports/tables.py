"""A tournament's tables, as rows under headings that the importers know."""

from collections.abc import Callable
from dataclasses import dataclass

from boardtime.exports.inspections import reading_rows, roster_rows, waiver_rows
from boardtime.exports.registration import payment_rows, registration_cells
from boardtime.exports.scales import scale_check_rows
from boardtime.exports.table_requests import Rows, TableRequest, local_time
from games.models import Ruling
from games.queries.honors.spreadsheets import contest_rows, honor_rows
from league.errors import NotFound
from league.models import Actor, League
from league.models.wording import with_text
from league.queries.access import authorize, rights_in
from league.queries.audit import audit_trail
from league.rules.access import Action, Rights
from tournaments.models import Stage, Tournament
from tournaments.queries.results.matches import with_lines
from tournaments.queries.results.standings import standings_of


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
            local_time(entry.created_at, scope),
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
    "rosters": Table("Rosters", roster_rows, Action.SEE_RECORDS),
    "readings": Table("Inspection readings", reading_rows, Action.SEE_RECORDS),
    "scales": Table(
        "Scale checks",
        lambda request: scale_check_rows(request.tournament),
        Action.SEE_RECORDS,
    ),
    "waivers": Table("Waivers", waiver_rows, Action.SEE_RECORDS),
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
