from uuid import uuid4

from inspections.models import Figure, Inspection
from league.rules.access import Action
from league.services.access import Authority, deciders
from league.services.notices import notify


def report_fallen_ballast(authority: Authority, figure: Figure, note: str) -> Inspection:
    """Queues a recheck. The caller holds the lock and has authorized; the note should name the game."""
    entry = figure.entry
    report = Inspection.objects.create(
        client_id=uuid4(),
        figure=figure,
        edition=entry.tournament.edition,
        inspector=authority.person,
        readings=[],
        attested=False,
        note=note,
    )
    text = f"Ballast fell off {figure} of {entry}, which needs a recheck. {note}"
    authority.audit(figure, text)
    officials = deciders(entry.tournament, Action.INSPECT, entry.parties)
    notify([*officials, *entry.parties], "recheck_needed", text, figure)
    return report
