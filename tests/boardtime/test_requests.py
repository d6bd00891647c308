"""What holds for every page and every API route."""

import re

import pytest


def test_a_form_sent_twice_acts_once_but_a_fresh_one_acts_again(club):
    pages, path = club.commissioner.pages, f"/leagues/{club.league.id}/tournaments/new/"

    def fresh_form():
        token = re.search(
            r'name="csrfmiddlewaretoken" value="(\w+)"', pages.get(path).text
        )[1]
        return {
            "csrfmiddlewaretoken": token,
            "name": "Cup",
            "rulebook": "advanced",
            "registration": "closed",
        }

    form = fresh_form()
    assert pages.post(path, form).url == pages.post(path, form).url
    assert club.league.tournaments.count() == 1
    pages.post(path, fresh_form())
    assert club.league.tournaments.count() == 2


def test_pages_may_load_only_from_this_site(db, client):
    assert "default-src 'self'" in client.get("/")["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ("{", 400, "JSON parse error"),
        ("[]", 400, "Expected a dictionary"),
        (
            '{"name": "L", "time_zone": "Mars/Olympus"}',
            400,
            "“Mars/Olympus” is not a time zone",
        ),
        ('{"name": "a\\u0000b", "time_zone": "UTC"}', 400, "name: Null characters"),
        ('{"name": "L", "time_zone": "\\ud800"}', 400, "time_zone"),
        ("[" * 1000 + "]" * 1000, 400, "nested more than 32 levels"),
        ('{"name": %s}' % ("[" * 32 + "]" * 32), 400, "nested more than 32 levels"),
        ('{"name": "%s"}' % ("x" * 7_000_000), 413, "more than Boardtime takes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_body_is_a_problem_that_names_the_cause(club, body, status, cause):
    reply = club.commissioner.api.send("post", "leagues/", body)
    assert (reply.status_code, reply["Content-Type"]) == (
        status,
        "application/problem+json",
    )
    assert cause in reply.json()["detail"]


def test_an_unknown_api_address_is_a_problem_too(db, client):
    assert client.get("/api/v1/nothing/").json()["status"] == 404


def test_a_long_list_comes_in_pages(club):
    api = club.commissioner.api
    first = api.get(f"tournaments/{club.event(3).tournament.id}/entries/?limit=2")
    second = api.client.get(first["next"]).json()
    assert (
        [row["name"] for row in first["results"] + second["results"]],
        second["next"],
    ) == (
        ["T1", "T2", "T3"],
        None,
    )


def test_a_list_is_filtered_by_its_own_fields(club):
    event = club.event(4)
    event.draw()
    event.win(1, 4)

    def numbers(query):
        return [
            row["number"]
            for row in club.director.api.get(f"{path}matches/?{query}")["results"]
        ]

    path = f"tournaments/{event.tournament.id}/"
    assert (
        numbers("status=final"),
        numbers("status=ready&status=waiting&round=1"),
    ) == ([1], [2])
    assert numbers(f"entry={event[1].id}") == [1, 3]
    assert (
        club.director.api.get(f"{path}audit/?since=2999-01-01T00:00Z")["results"] == []
    )
    for query, cause in {
        "state=final": "no filter called “state”",
        "status=done": "not a valid choice",
    }.items():
        assert (
            cause
            in club.director.api.send("get", f"{path}matches/?{query}").json()["detail"]
        )


def test_a_filter_finds_nothing_by_a_field_that_is_hidden(club):
    event = club.event(2)
    email = event.coaches[1].person.email
    path = f"tournaments/{event.tournament.id}/entries/?coach_email={email}"
    assert [
        len(member.api.get(path)["results"])
        for member in (club.director, event.coaches[2])
    ] == [1, 0]
