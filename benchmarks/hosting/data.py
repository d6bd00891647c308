"""Fills the database that the environment names, up to a number of leagues.

One league is made through the services: a 64-coach event with full rosters, half
played. The others are copies of its rows under new ids, which fill the tables and
indexes and are never opened.
"""

import json
import os
import sys
from importlib import import_module
from pathlib import Path

import django
from django.apps import apps
from django.core.management import call_command
from django.db import connection, models, transaction

os.environ["DJANGO_SETTINGS_MODULE"] = "boardtime.settings"
django.setup()

League, Account = (apps.get_model("league", name) for name in ("League", "Account"))
SCENE = Path("scene.json")


def first_league():
    club = import_module("tests.support.club").Club()
    crowd = import_module("tests.support.crowd").Crowd(club, 64)
    token = import_module("league.services.accounts.tokens").issue_api_token
    figures = apps.get_model("inspections", "Figure").objects.filter(
        entry=crowd.event[2]
    )
    return {
        "league": club.league.id,
        "addresses": crowd.addresses(),
        "sessions": {
            who: member.pages.cookies["sessionid"].value
            for who, member in {
                "commissioner": club.commissioner,
                "coach": crowd.event.coaches[1],
            }.items()
        },
        "token": token(club.commissioner.account),
        "matches": [match.id for match in crowd.ready],
        "figures": [(figure.entry_id, figure.id) for figure in figures],
    }


def copied(field, copy):
    """The SQL for one column of a copy.

    An id's first letters give way to the copy's number.
    """
    column = connection.ops.quote_name(field.column)
    if field.related_model is Account:
        return "NULL" if field.null else column
    if isinstance(field, models.UUIDField) and field.unique:
        return (
            "gen_random_uuid()"
            if connection.vendor == "postgresql"
            else "lower(hex(randomblob(16)))"
        )
    named = (
        field.primary_key
        or field.is_relation
        or field.unique
        or field.name in ("scope_id", "subject_id")
    )
    # In the middle, so that a copy's rows are spread through each index as random ids
    # are.
    return f"substr({column}, 1, 10) || 'i{copy:03}'" if named else column


def copy_league(league, copy):
    with transaction.atomic(), connection.cursor() as cursor:
        for rows in import_module("boardtime.records").records_of(league):
            meta = rows.model._meta
            fields = [
                field
                for field in meta.concrete_fields
                if not isinstance(field, models.AutoField)
            ]
            ids, values = rows.order_by().values("pk").query.sql_with_params()
            columns = ", ".join(
                connection.ops.quote_name(field.column) for field in fields
            )
            copies = ", ".join(copied(field, copy) for field in fields)
            table = meta.db_table
            cursor.execute(
                f"INSERT INTO {table} ({columns}) SELECT {copies} FROM {table} WHERE "
                f"id IN ({ids})",
                values,
            )


call_command("migrate", verbosity=0)
if not SCENE.exists():
    SCENE.write_text(json.dumps(first_league()))
original = League.objects.get(id=json.loads(SCENE.read_text())["league"])
for number in range(League.objects.count(), int(sys.argv[1])):
    copy_league(original, number)
if connection.vendor == "postgresql":
    # Its own housekeeping would do this within minutes of such a load.
    connection.cursor().execute("VACUUM ANALYZE")
