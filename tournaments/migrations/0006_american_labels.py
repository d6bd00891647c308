from django.db import migrations, models

import tournaments.models.stages


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0005_news_and_own_cases"),
    ]

    operations = [
        migrations.AlterField(
            model_name="stage",
            name="by_division",
            field=models.BooleanField(
                default=True, verbose_name="standings for each division"
            ),
        ),
        migrations.AlterField(
            model_name="stage",
            name="forfeit_points",
            field=models.BooleanField(
                default=True, verbose_name="a forfeit's score counts in tiebreakers"
            ),
        ),
        migrations.AlterField(
            model_name="stage",
            name="tiebreaks",
            field=models.JSONField(
                blank=True,
                default=tournaments.models.stages.default_tiebreaks,
                verbose_name="tiebreakers",
            ),
        ),
        migrations.AlterField(
            model_name="stage",
            name="ties",
            field=models.BooleanField(
                default=False, verbose_name="a game may end in a tie"
            ),
        ),
    ]
