"""Run inside an installation, to put awkward values in and to read everything back."""

import json
from datetime import date, time, timedelta
from decimal import Decimal
from uuid import UUID

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import JSONField, Value

from boardtime.demo.build import build_demo

APPS = MigrationLoader(connection).project_state().apps
SPECIMENS = APPS.get_model("specimens", "Specimen").objects


def fill():
    build_demo()
    first = SPECIMENS.create(
        text='Zoë\'s 100% "🏈"\r\n\\\u2028',
        json={"a": [None, 1.5, 2**60, "é"]},
        day=date(1949, 2, 28),
        time=time(23, 59, 59, 999999),
        span=timedelta(days=-3, microseconds=1),
        decimal=Decimal("3.3001"),
        float=0.1 + 0.2,
        big=2**63 - 1,
        flag=False,
        uuid=UUID(int=7),
        blob=bytes(range(256)),
        file="photos/a.jpg",
    )
    first.twin = SPECIMENS.create(json=Value(None, JSONField()), twin=first, blob=b"")
    first.save()
    first.friends.add(SPECIMENS.create(json="null"))
    SPECIMENS.create(text="takes the fifth id with it").delete()


def show():
    for model in APPS.get_models(include_auto_created=True):
        # PostgreSQL keeps the keys of a JSON object in an order of its own.
        rows = [
            json.dumps(row, default=repr, sort_keys=True)
            for row in model._base_manager.values_list()
        ]
        print(model._meta.label, *sorted(rows), sep="\n")
    print(
        "SQL NULL:", *SPECIMENS.filter(json__isnull=True).values_list("id", flat=True)
    )
    print("next id:", SPECIMENS.create().id)
