from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("inspections", "0003_sequences"),
    ]

    operations = [
        migrations.AddField(
            model_name="teamfigure",
            name="name",
            field=models.CharField(
                blank=True, max_length=60, verbose_name="player's name"
            ),
        ),
    ]
