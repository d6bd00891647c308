from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.db.models import OuterRef, Q, Subquery


def fill_in(apps: Any, schema_editor: Any) -> None:
    """Gives each announcement its league, and marks the results of own cases."""
    tournaments = apps.get_model("tournaments", "Tournament").objects
    league = tournaments.filter(id=OuterRef("tournament")).values("league")[:1]
    apps.get_model("tournaments", "Announcement").objects.update(
        league=Subquery(league)
    )

    own_cases = apps.get_model("league", "AuditEntry").objects.filter(
        own_case=True, action__in=["enter_result", "correct_result", "certify"]
    )
    apps.get_model("tournaments", "Result").objects.filter(
        Q(entered_by=models.F("home__coach"))
        | Q(entered_by=models.F("visitor__coach")),
        match__in=own_cases.values("subject_id"),
    ).update(own_case=True)
    # PostgreSQL alters no table that has checks waiting.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0009_looks_and_champions"),
        ("tournaments", "0004_sequences"),
    ]

    operations = [
        migrations.AddField(
            model_name="announcement",
            name="edited_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="announcement",
            name="league",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="announcements",
                to="league.league",
            ),
        ),
        migrations.AddField(
            model_name="announcement",
            name="title",
            field=models.CharField(blank=True, max_length=120, verbose_name="headline"),
        ),
        migrations.AddField(
            model_name="result",
            name="own_case",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="announcement",
            name="kind",
            field=models.CharField(
                choices=[
                    ("news", "News"),
                    ("clarification", "Event rule"),
                    ("equipment", "Equipment supplied"),
                    ("area", "Playing area"),
                    ("exception", "Exception"),
                    ("edition", "New edition"),
                ],
                max_length=15,
            ),
        ),
        migrations.AlterField(
            model_name="announcement",
            name="tournament",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="announcements",
                to="tournaments.tournament",
            ),
        ),
        migrations.RunPython(fill_in, migrations.RunPython.noop),
        migrations.AlterField(
            model_name="announcement",
            name="league",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="announcements",
                to="league.league",
            ),
        ),
    ]
