from league.models import Person


def test_an_anonymized_coach_cannot_be_invited(club):
    event = club.event(1)
    path = f"/tournaments/{event.tournament.id}/teams/"
    coach = Person.objects.filter(id=event[1].coach_id)
    coach.update(account=None)
    assert ">Invite<" in club.director.pages.get(path).text
    coach.update(anonymised=True)
    assert ">Invite<" not in club.director.pages.get(path).text
