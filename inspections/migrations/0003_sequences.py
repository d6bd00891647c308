from typing import Any

from django.db import migrations, models
from django.db.models import Q

from league.migrations._sequences import AddSequences


def note_causes(apps: Any, schema_editor: Any) -> None:
    """A notice of failure was written just after the inspection that it tells of."""
    notices = apps.get_model("league", "Notice").objects
    for notice in notices.filter(kind="figure_failed"):
        same_item = Q(figure=notice.subject_id) | Q(equipment=notice.subject_id)
        earlier = apps.get_model("inspections", "Inspection").objects.filter(
            same_item, created_at__lte=notice.created_at
        )
        if cause := earlier.last():
            notices.filter(id=notice.id).update(cause_id=cause.id)


class Migration(migrations.Migration):
    dependencies = [
        ("inspections", "0002_metal_coverage_numbers_and_grants"),
        ("league", "0003_sequences"),
    ]

    operations = [
        migrations.RemoveField("teamfigure", "changed_at"),
        migrations.AddField(
            "teamfigure",
            "edits",
            models.PositiveIntegerField(default=0, editable=False),
        ),
        AddSequences(
            *("equipment", "figure", "heldupload", "inspection", "metalcheck"),
            *("queueplace", "substance", "tablet", "waiver"),
        ),
        migrations.RunPython(note_causes),
    ]
