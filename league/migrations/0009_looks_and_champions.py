import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import league.models.records


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0008_name_when_linked"),
    ]

    operations = [
        migrations.AddField(
            model_name="league",
            name="color",
            field=models.CharField(
                blank=True,
                max_length=7,
                validators=[
                    django.core.validators.RegexValidator(
                        "\\A#[0-9a-fA-F]{6}\\Z",
                        "Write a color as #rrggbb, such as #ffb612.",
                    )
                ],
            ),
        ),
        migrations.AddField(
            model_name="league",
            name="description",
            field=models.TextField(blank=True, max_length=1000),
        ),
        migrations.AddField(
            model_name="league",
            name="links",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="league",
            name="logo",
            field=models.FileField(blank=True, upload_to="logos"),
        ),
        migrations.AddField(
            model_name="league",
            name="solitaire",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="team",
            name="abbreviation",
            field=models.CharField(blank=True, max_length=4),
        ),
        migrations.AddField(
            model_name="team",
            name="color",
            field=models.CharField(
                blank=True,
                max_length=7,
                validators=[
                    django.core.validators.RegexValidator(
                        "\\A#[0-9a-fA-F]{6}\\Z",
                        "Write a color as #rrggbb, such as #ffb612.",
                    )
                ],
            ),
        ),
        migrations.AddField(
            model_name="team",
            name="logo",
            field=models.FileField(blank=True, upload_to="logos"),
        ),
        migrations.AddField(
            model_name="team",
            name="second_color",
            field=models.CharField(
                blank=True,
                max_length=7,
                validators=[
                    django.core.validators.RegexValidator(
                        "\\A#[0-9a-fA-F]{6}\\Z",
                        "Write a color as #rrggbb, such as #ffb612.",
                    )
                ],
            ),
        ),
        migrations.AlterField(
            model_name="league",
            name="small_club",
            field=models.BooleanField(
                default=False, verbose_name="staff decide their own cases"
            ),
        ),
        migrations.CreateModel(
            name="PastChampion",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=league.models.records.new_id,
                        editable=False,
                        max_length=14,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "created_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, editable=False
                    ),
                ),
                (
                    "year",
                    models.PositiveIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1940),
                            django.core.validators.MaxValueValidator(2200),
                        ]
                    ),
                ),
                (
                    "event",
                    models.CharField(
                        blank=True, max_length=100, verbose_name="season or tournament"
                    ),
                ),
                ("team", models.CharField(max_length=100, verbose_name="winning team")),
                ("coach", models.CharField(blank=True, max_length=100)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="past_champions",
                        to="league.league",
                    ),
                ),
            ],
            options={
                "ordering": ["-year", "event", "id"],
            },
        ),
    ]
