from typing import Any

from django.db import migrations, models

from league.migrations._sequences import AddSequences


def note_overtaken_reports(apps: Any, schema_editor: Any) -> None:
    sheets = apps.get_model("games", "Sheet").objects
    for sheet in sheets.exclude(overtook_at=None):
        if report := sheet.match.reports.filter(
            created_at__lte=sheet.overtook_at
        ).last():
            sheets.filter(id=sheet.id).update(overtook=report.sequence)
    # PostgreSQL alters no table that has checks still to run.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("games", "0002_played_out")]

    operations = [
        migrations.AddField("sheet", "overtook", models.BigIntegerField(default=0)),
        AddSequences(
            *("arrangement", "errorreport", "kickcharts", "lateevent", "protest"),
            *("report", "ruling", "sheet", "sheetevent", "signature"),
        ),
        migrations.RunPython(note_overtaken_reports),
        migrations.RemoveField("sheet", "overtook_at"),
    ]
