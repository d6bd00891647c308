"""Mail, calendars and spreadsheets are tested with their own topics."""

import pytest
from django.apps import apps
from django.db import models
from django.db.models import F, Value
from django.db.models.functions import Concat, Left

from tests.support.crowd import Crowd

MARKUP = "\"'><x>\r\n"
NOT_TYPED = {
    "time_zone",
    "password",
    "digest",
    "client_id",
    "crossed",
    "rule",
    "kind",
    "type",
    "subject_kind",
}


def typed_fields():
    for app in ("league", "tournaments", "inspections", "games"):
        for model in apps.get_app_config(app).get_models():
            for field in model._meta.concrete_fields:
                text = type(field) in (models.CharField, models.TextField)
                if text and not (
                    field.choices
                    or field.name in NOT_TYPED
                    or field.name.endswith("id")
                ):
                    yield model, field


@pytest.mark.slow
@pytest.mark.once_on_postgresql
def test_markup_in_any_name_or_note_stays_text_on_every_page(club):
    addresses = Crowd(club, 8).addresses()
    for model, field in typed_fields():
        if (room := field.max_length or 1000) > 2 * len(MARKUP):
            marked = Left(
                Concat(F(field.name), Value(MARKUP), output_field=models.TextField()),
                room,
            )
            model._base_manager.exclude(**{field.name: ""}).update(
                **{field.name: marked}
            )
    replies = {
        pattern: club.commissioner.pages.get(path)
        for pattern, path in addresses.items()
    }
    assert [
        pattern for pattern, reply in replies.items() if reply.status_code >= 500
    ] == []
    pages = {
        pattern: reply.text
        for pattern, reply in replies.items()
        if "html" in reply.get("Content-Type", "")
    }
    assert sum("&lt;x&gt;" in page for page in pages.values()) > 120
    assert [pattern for pattern, page in pages.items() if "<x>" in page] == []
