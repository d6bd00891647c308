from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("league", "0007_worded_when_read")]

    operations = [
        migrations.AddField(
            "person", "name_when_linked", models.CharField(blank=True, max_length=100)
        ),
    ]
