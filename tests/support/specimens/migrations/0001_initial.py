from django.db import migrations, models


def seed(apps, _):
    apps.get_model("specimens", "Specimen").objects.create(text="from a migration")


class Migration(migrations.Migration):
    operations = [
        migrations.CreateModel(
            "Specimen",
            [
                ("id", models.BigAutoField(primary_key=True)),
                ("text", models.TextField(default="")),
                ("saved_at", models.DateTimeField(auto_now=True)),
                ("json", models.JSONField(null=True)),
                ("day", models.DateField(null=True)),
                ("time", models.TimeField(null=True)),
                ("span", models.DurationField(null=True)),
                (
                    "decimal",
                    models.DecimalField(max_digits=9, decimal_places=4, null=True),
                ),
                ("float", models.FloatField(null=True)),
                ("big", models.BigIntegerField(null=True)),
                ("flag", models.BooleanField(null=True)),
                ("uuid", models.UUIDField(null=True)),
                ("blob", models.BinaryField(null=True)),
                ("file", models.FileField(null=True)),
                ("twin", models.ForeignKey("self", models.PROTECT, null=True)),
                ("friends", models.ManyToManyField("self")),
            ],
        ),
        migrations.RunPython(seed, migrations.RunPython.noop),
    ]
