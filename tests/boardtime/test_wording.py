"""Audit lines and notices are worded when they are read."""

import pytest
from django.core import mail
from django.utils import timezone

from boardtime.privacy.anonymizing import anonymize
from boardtime.privacy.renaming import change_person
from boardtime.ticks import send_mail
from league.models import AuditEntry, Email, Notice
from league.rules.access import Role
from league.rules.phrases import say
from league.services.changes import Change
from league.services.committee.committee import ask_question
from league.services.notices.notices import notify
from league.services.people.roles import grant_role
from tests.support.trail import audited
from tournaments.services.entries.entries import update_entry


def stored_words():
    models = (AuditEntry, Notice, Email)
    return str([list(model.objects.values()) for model in models])


def test_a_renamed_team_reads_under_its_new_name(club):
    event, boss = club.event(1), club.commissioner
    phrase = say("comment.added", subject=event[1])
    Change(boss.actor, event.tournament, "test", boss.person).audit(event[1], phrase)
    notify([boss.person.id], "comment", phrase, event[1])
    update_entry(event.actor, event[1], name="Buzz Kings")
    assert "Commented on Buzz Kings." in audited(club.league)
    assert boss.notices("comment") == ["Commented on Buzz Kings."]


def test_a_person_is_stored_by_id_and_read_as_they_are_now(club, settings):
    boss, reader = club.commissioner, club.committee
    maya = club.member("Maya Rivera")
    grant_role(boss.actor, club.league, maya.person, Role.REFEREE)
    settings.MAIL_ENABLED = True
    ask_question(maya.actor, club.league, "Putty", "Is it allowed?")
    assert "Maya" not in stored_words()

    def check_reads(name):
        assert f"Made {name} referee of Hum League." in audited(club.league)
        assert club.league.audit.get(action="address_committee").actor_name == name
        notice = f"{name} raised the question “Putty”."
        assert reader.notices("question_raised") == [notice]
        assert reader.person.emails.get().subject_line == notice

    check_reads("Maya Rivera")
    change_person(boss.actor, maya.person, child=True)
    check_reads("Maya R.")
    anonymize(boss.actor, maya.person)
    check_reads("Former member 1")
    send_mail(timezone.now())
    assert {message.subject for message in mail.outbox} == {
        "Former member 1 raised the question “Putty”."
    }


OLD_ROWS = """
from django.core.management import call_command
from django.db.migrations.loader import MigrationLoader
from league.models import AuditEntry, Notice

before = ("league", "0006_vouched_addresses")
call_command("migrate", *before, verbosity=0)
old = MigrationLoader(None).project_state(before).apps.get_model
league = old("league.League").objects.create(name="Hum", time_zone="UTC")
ann = old("league.Person").objects.create(league=league, name="Ann Vale")
old("league.AuditEntry").objects.create(
    league=league, actor_name="Ann Lee", text="Won."
)
old("league.Notice").objects.create(person=ann, text="Ann Lee won.")
call_command("migrate", "league", verbosity=0)
print(AuditEntry.objects.get(), "|", Notice.objects.get())
"""


@pytest.mark.once_on_sqlite
def test_rows_from_format_1_keep_their_text(installation):
    assert installation.python(OLD_ROWS).strip() == "Ann Lee: Won. | Ann Lee won."
