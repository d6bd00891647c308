import pytest
from django.apps import apps
from django.utils import timezone

from league.errors import NotFound
from league.models import Actor, League, Person
from league.models.compiled import fetch, related
from league.services.access import find
from tests.support.crowd import Crowd


def named(name):
    return Person.objects.filter(name=name)


def test_only_the_sql_is_kept_and_each_id_stays_a_value(club):
    assert fetch(named, name="Ann") == []
    ann, odd = club.member("Ann").person, club.member("<name>' OR 1=1 --%s").person
    assert [fetch(named, name=name) for name in (ann.name, odd.name, "<name>", 7)] == [[ann], [odd], [], []]


def by_the_clock():
    return Person.objects.filter(created_at__lt=timezone.now())


def by_the_data():
    return Person.objects.filter(league=League.objects.get().id)


@pytest.mark.parametrize("build", [by_the_clock, by_the_data])
def test_a_query_that_would_go_stale_is_refused(club, build):
    with pytest.raises(TypeError, match="nothing but its shape"):
        fetch(build)


def test_related_rows_are_read_afresh_unless_they_were_prefetched(club, django_assert_num_queries):
    plain, prefetched = League.objects.get(), League.objects.prefetch_related("people").get()
    ann = club.member("Ann").person
    assert related(plain, "people") == [ann, club.commissioner.person]
    with django_assert_num_queries(0):
        assert related(prefetched, "people") == [club.commissioner.person]


def test_each_caller_finds_just_what_is_visible_to_them(club):
    event = Crowd(club, 8).event
    members = (club.commissioner, event.coaches[1], club.outsider)
    callers = [Actor(), Actor(guest=club.official.person), *(member.actor for member in members)]
    answers = set()
    for model in (each for each in apps.get_models() if hasattr(each._default_manager, "visible_to")):
        ids = [*model.objects.values_list("id", flat=True), "nothing"]
        for caller in callers:
            visible = set(model.objects.visible_to(caller).values_list("id", flat=True))
            for id in ids[:2] + ids[-3:]:
                try:
                    found = find(model, caller, id).id == id
                except NotFound:
                    found = False
                assert found == (id in visible), (model, caller)
                answers.add(found)
    assert answers == {True, False}
