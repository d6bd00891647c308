from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F


def mark_played_out(apps: Apps, schema_editor: object) -> None:
    """A live game whose sheet only waits for signatures has left its board."""
    sheets = apps.get_model("games", "Sheet").objects.filter(
        attempt=F("match__attempt"), match__status="live", state__over=True
    )
    apps.get_model("tournaments", "Match").objects.filter(
        id__in=sheets.values("match")
    ).update(played_out=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
        ("tournaments", "0003_games_under_way"),
    ]

    operations = [migrations.RunPython(mark_played_out, migrations.RunPython.noop)]
