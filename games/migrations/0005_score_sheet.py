from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0004_game_time")]

    operations = [migrations.RenameModel("Sheet", "ScoreSheet")]
