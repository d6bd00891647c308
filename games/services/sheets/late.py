"""An event that arrives after its sheet has closed is kept for the director."""

from games.models import LateEvent, ScoreSheet, SheetEvent
from games.rules.sheets.events import Event
from games.rules.sheets.public import without_note
from games.rules.sheets.wording import describe
from games.services.sheets.crossings import Origin
from inspections.models.phrases import naming_records
from league.queries.access import deciders
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import Change, publish
from league.services.notices.notices import notify


def keep_late(
    change: Change, current: ScoreSheet, event: Event, origin: Origin
) -> None:
    match = current.match
    # A repeat of what an earlier attempt's sheet already holds is not news.
    held = SheetEvent.objects.filter(sheet__match=match, client_id=event.id)
    if held.exists() or match.late_events.filter(client_id=event.id).exists():
        return
    sheet = next(
        (old for old in match.sheets.all() if old.key == origin.sheet), current
    )
    if not match.late_events.filter(author=change.person).exists():
        directors = deciders(match.tournament, Action.CERTIFY, match.parties)
        phrase = say("sheet.late_entries", person=change.person, game=match)
        notify(directors, "late_upload", phrase, sheet)
    late = LateEvent.objects.create(
        match=match,
        client_id=event.id,
        type=event.type,
        details=event.fields,
        author=change.person,
        text=_words(event, sheet),
    )
    teams = [sheet.home, sheet.visitor] if sheet.version else match.entries
    entry = naming_records(late.text, teams)
    change.audit(match, say("sheet.late_entry", game=match.label, entry=entry))
    publish(match.tournament)


def _words(event: Event, sheet: ScoreSheet) -> str:
    if "target" not in event.fields:
        return describe(event, sheet.names)
    texts = {line.id: without_note(line).text for line in sheet.fold().lines}
    target = texts.get(event.fields["target"], "an entry")
    if event.type == "void":
        return f"Take back “{target}”"
    new = Event(event.id, event.fields["new_type"], event.fields["new_fields"])
    where = "in place of" if event.type == "correct" else "before"
    return f"{describe(new, sheet.names)}, {where} “{target}”"
