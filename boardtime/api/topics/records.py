from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Ref, Reply, Text
from boardtime.api.topics.people import PersonReply
from boardtime.privacy.anonymizing import anonymise
from boardtime.privacy.merging import merge_people
from boardtime.privacy.unlinking import unlink_account
from league.models import Actor, Claim, League, Person
from league.queries.access import authorize
from league.queries.claims import coach_to_claim
from league.rules.access import Action
from league.services.people import claims
from tournaments.models import Entry

route = Routes("People and roles")


class ClaimBody(Body):
    note = Text(max_length=500, help_text="How the league can tell that it is you.")


class ClaimReply(Reply):
    account_name = serializers.CharField(source="account.name")
    account_email = serializers.CharField(
        source="account.email", help_text="See `account_verified`."
    )
    account_verified = serializers.BooleanField(
        source="account.verified",
        help_text="Whether the claimant has confirmed that address.",
    )

    class Meta:
        model = Claim
        fields = [
            "id",
            "person",
            "account_name",
            "account_email",
            "account_verified",
            "note",
            "created_at",
        ]


class ClaimDecisionBody(Body):
    accept = serializers.BooleanField()


class MergeBody(Body):
    duplicate = Ref(Person)


@route("GET people/", reply=[PersonReply])
def list_own_people(actor: Actor) -> QuerySet[Person]:
    """The caller's records in every league, and their children's."""
    return actor.signed_in().people.select_related("account")


@route("POST entries/<entry>/claims/", ClaimBody, ClaimReply)
def claim_coach(actor: Actor, entry: Entry, note: str = "") -> Claim:
    """Asks for the record of the team's coach. It links nothing until a commissioner accepts."""
    return claims.claim_record(actor, coach_to_claim(entry.coach), note)


@route("GET leagues/<league>/claims/", reply=[ClaimReply])
def list_claims(actor: Actor, league: League) -> QuerySet[Claim]:
    authorize(actor, Action.MANAGE_PEOPLE, league)
    return Claim.objects.visible_to(actor).filter(person__league=league)


@route("POST claims/<claim>/decision/", ClaimDecisionBody, PersonReply, 200)
def decide_claim(actor: Actor, claim: Claim, accept: bool) -> Person:
    return claims.decide_claim(actor, claim, accept)


@route("POST people/<person>/merge/", MergeBody, PersonReply, 200)
def merge_duplicate(actor: Actor, person: Person, duplicate: Person) -> Person:
    """The person takes over everything of the duplicate's, whose record is removed."""
    return merge_people(actor, person, duplicate)


@route("POST people/<person>/unlink/", reply=PersonReply, status=200)
def unlink_person(actor: Actor, person: Person) -> Person:
    """Takes the record from the account that acts as it, so that the right person can be invited."""
    return unlink_account(actor, person)


@route("POST people/<person>/anonymise/", reply=PersonReply, status=200)
def anonymise_person(actor: Actor, person: Person) -> Person:
    """Open to the person, their guardian and a commissioner. It cannot be undone.

    An account that is left with nothing else is deleted.
    """
    return anonymise(actor, person)
