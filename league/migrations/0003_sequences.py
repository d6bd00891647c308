from django.db import migrations, models

from league.migrations._sequences import AddSequences


class Migration(migrations.Migration):
    dependencies = [("league", "0002_canceled_editions")]

    operations = [
        migrations.AddField(
            "notice",
            "cause_id",
            models.CharField(blank=True, default="", max_length=14),
        ),
        migrations.RemoveIndex("auditentry", "league_audi_league__0a270d_idx"),
        migrations.RemoveIndex("auditentry", "league_audi_scope_i_6d3a11_idx"),
        AddSequences(
            *("apitoken", "auditentry", "claim", "comment", "email"),
            *("leaguerole", "matter", "notice", "person", "photo"),
        ),
        migrations.AddIndex(
            "auditentry",
            models.Index(
                fields=["league", "-sequence"], name="league_audi_league__a748df_idx"
            ),
        ),
        migrations.AddIndex(
            "auditentry",
            models.Index(
                fields=["scope_id", "-sequence"], name="league_audi_scope_i_20a102_idx"
            ),
        ),
    ]
