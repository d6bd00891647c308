import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import league.models.records


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_strategy"),
        ("inspections", "0004_teamfigure_name"),
        ("league", "0009_looks_and_champions"),
        ("tournaments", "0005_news_and_own_cases"),
    ]

    operations = [
        migrations.CreateModel(
            name="BoxLine",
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
                ("attempt", models.PositiveIntegerField()),
                ("numbers", models.JSONField()),
                (
                    "figure",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="inspections.figure",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="box_lines",
                        to="tournaments.match",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("match", "attempt", "figure"), name="box_line_once"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Recap",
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
                    "text",
                    models.TextField(blank=True, max_length=8000, verbose_name="recap"),
                ),
                (
                    "video",
                    models.URLField(
                        blank=True,
                        max_length=300,
                        validators=[
                            django.core.validators.URLValidator(["http", "https"])
                        ],
                        verbose_name="video link",
                    ),
                ),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="league.person",
                    ),
                ),
                (
                    "home",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournaments.entry",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="recaps",
                        to="tournaments.match",
                    ),
                ),
                (
                    "visitor",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournaments.entry",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("match", "home", "visitor"), name="recap_once"
                    )
                ],
            },
        ),
    ]
