from datetime import datetime, time
from typing import Any
from zoneinfo import ZoneInfo

from django.db import migrations, models

from league.migrations._sequences import AddSequences


def note_editions(apps: Any, schema_editor: Any) -> None:
    """Until now, a result's edition was worked out from the time at which it was entered."""
    for tournament in apps.get_model("tournaments", "Tournament").objects.exclude(
        edition__previous=None
    ):
        results = apps.get_model("tournaments", "Result").objects.filter(
            match__tournament=tournament
        )
        first_day = None
        if tournament.starts_on:
            first_day = datetime.combine(
                tournament.starts_on, time(), ZoneInfo(tournament.time_zone)
            )
        edition = tournament.edition
        while edition.previous:
            if not edition.canceled_at:
                under_it = results.filter(edition_number=1)
                if not first_day or first_day < edition.starts_at:
                    under_it = under_it.filter(created_at__gte=edition.starts_at)
                under_it.update(edition_number=edition.number)
            edition = edition.previous


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0003_games_under_way"),
        ("league", "0003_sequences"),
    ]

    operations = [
        migrations.AddField(
            "result", "edition_number", models.PositiveIntegerField(default=1)
        ),
        AddSequences(
            *("announcement", "board", "deadline", "duty", "entry", "keptapart"),
            *("participant", "result", "timetable", "tournament", "tournamentrole"),
        ),
        migrations.RunPython(note_editions),
    ]
