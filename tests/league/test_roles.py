from league.rules.access import Role


def give(club, person, role, by=None, **scope):
    return (by or club.commissioner).api.post(
        f"leagues/{club.league.id}/roles/", person=person.id, role=role, **scope
    )


def test_a_crew_role_holds_in_its_own_tournament_only(club):
    here, there, walt = (
        club.event().tournament,
        club.event().tournament,
        club.member("Walt"),
    )
    give(club, walt.person, "director", tournament=here.id)
    assert [
        walt.api.patch(f"tournaments/{t.id}/", venue="Hall").status_code
        for t in (here, there)
    ] == [
        200,
        403,
    ]


def test_leaving_out_the_tournament_never_appoints_someone_everywhere_by_accident(club):
    walt = club.member("Walt")
    assert "every_tournament" in give(club, walt.person, "director").json()["detail"]
    assert (
        give(club, walt.person, "director", every_tournament=True).json()["tournament"]
        is None
    )


def test_a_director_appoints_crew_but_no_directors(club):
    tournament, gus = club.event().tournament, club.member("Gus")
    replies = [
        give(club, gus.person, role, club.director, tournament=tournament.id)
        for role in ("referee", "director")
    ]
    assert [reply.status_code for reply in replies] == [201, 403]


def test_a_director_of_one_tournament_directs_the_next_that_they_create(club):
    walt = club.member("Walt")
    give(club, walt.person, "director", tournament=club.event().tournament.id)
    made = walt.api.post(f"leagues/{club.league.id}/tournaments/", name="Next").json()
    assert walt.api.patch(f"tournaments/{made['id']}/", venue="Hall").status_code == 200


def test_a_role_ends_at_once(club):
    tournament, director = club.event().tournament, club.director
    club.commissioner.api.send(
        "delete", f"roles/{director.person.league_roles.get().id}/"
    )
    assert (
        director.api.patch(f"tournaments/{tournament.id}/", venue="Hall").status_code
        == 403
    )


def test_the_last_commissioner_stays(club):
    me = club.commissioner
    page = me.pages.post(me.person.get_absolute_url(), {"name": "Renamed", "roles": []})
    assert "Appoint another one first" in page.text
    me.person.refresh_from_db()
    assert me.person.name != "Renamed"


def test_someone_from_another_league_cannot_be_appointed(club):
    assert give(club, club.outsider.person, "deputy").status_code == 404


def test_whoever_loses_a_role_is_told_and_opening_the_notice_marks_it_read(club):
    tournament, gus = club.event().tournament, club.member("Gus")
    for held in (
        give(club, gus.person, "deputy"),
        give(club, gus.person, "referee", tournament=tournament.id),
    ):
        club.commissioner.api.send("delete", f"roles/{held.json()['id']}/")
    assert sorted(gus.notices("role_revoked")) == [
        "You are no longer deputy of Hum League.",
        "You are no longer referee of Open.",
    ]
    one, other = gus.person.notices.filter(kind="role_revoked")
    assert f'action="/inbox/{one.id}/"' in gus.pages.get("/inbox/").text
    assert gus.pages.post(f"/inbox/{one.id}/").url == club.league.get_absolute_url()
    gus.api.post(f"notifications/{other.id}/read/")
    assert [notice.kind for notice in gus.person.notices.filter(read_at=None)] == [
        "role_granted"
    ] * 2


def test_a_commissioner_who_steps_down_lands_on_the_home_page(club):
    me = club.member("Second", Role.COMMISSIONER)
    address, people = me.person.get_absolute_url(), f"/leagues/{club.league.id}/people/"
    assert (
        me.pages.post(
            address, {"name": "Second", "roles": ["commissioner", "deputy"]}
        ).url
        == people
    )
    assert me.pages.post(address, {"name": "Second", "roles": ["deputy"]}).url == "/"
