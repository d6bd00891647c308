from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Q


def verify_vouched_addresses(apps: Apps, schema_editor: object) -> None:
    """An operator's address, and that of an account which the operator made and which never had a password."""
    accounts = apps.get_model("league", "Account").objects
    addresses = apps.get_model("account", "EmailAddress").objects
    for account in accounts.filter(Q(operator=True) | Q(password__startswith="!")):
        addresses.update_or_create(
            user=account, email=account.email, defaults={"verified": True}
        )


class Migration(migrations.Migration):
    dependencies = [
        ("account", "0009_emailaddress_unique_primary_email"),
        ("league", "0005_votes_and_account_notices"),
    ]

    operations = [
        migrations.RunPython(verify_vouched_addresses, migrations.RunPython.noop)
    ]
