from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0005_score_sheet")]

    operations = [
        migrations.AddField("sheetevent", "redacted", models.JSONField(null=True)),
    ]
