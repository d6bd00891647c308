import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("league", "0006_vouched_addresses")]

    operations = [
        migrations.RenameModel("Matter", "CommitteeItem"),
        migrations.RenameModel("PendingSheet", "PendingSpreadsheet"),
        migrations.RenameField("auditentry", "text", "old_text"),
        migrations.RenameField("auditentry", "actor_name", "old_actor_name"),
        migrations.RenameField("notice", "text", "old_text"),
        migrations.AlterField("auditentry", "old_text", models.TextField(blank=True)),
        migrations.AlterField(
            "auditentry", "old_actor_name", models.CharField(blank=True, max_length=100)
        ),
        migrations.AlterField("notice", "old_text", models.TextField(blank=True)),
        migrations.AddField("auditentry", "words", models.JSONField(null=True)),
        migrations.AddField("notice", "words", models.JSONField(null=True)),
        migrations.AddField(
            "auditentry", "by_guardian", models.BooleanField(default=False)
        ),
        migrations.AddField(
            "auditentry",
            "person",
            models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="league.person",
            ),
        ),
    ]
