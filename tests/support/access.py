"""The words in which each app's `routes.py` says who may use each of its routes."""

from dataclasses import dataclass, field

COMMISSIONER = frozenset({"commissioner"})
DIRECTORS = COMMISSIONER | {"director"}
OFFICIALS = DIRECTORS | {"official"}
REFEREES = DIRECTORS | {"referee"}
TIMEKEEPERS = DIRECTORS | {"timekeeper"}
CHAIR = COMMISSIONER | {"committee_chair"}
COMMITTEE = CHAIR | {"committee"}
STAFF = OFFICIALS | REFEREES | TIMEKEEPERS | COMMITTEE | {"deputy"}
# The coach whose team, figure or game the scene names. `rival` coaches a team in
# another game.
COACH = frozenset({"coach"})
MEMBERS = STAFF | COACH | {"rival"}
# The outsider is the commissioner of another league.
SIGNED_IN = MEMBERS | {"outsider"}
EVERYONE = SIGNED_IN | {"nobody"}


@dataclass
class Call:
    """Who may make a request, and a body that succeeds or a function that gives one.

    An id in the address is that of the scene's attribute of the same name, unless `ids`
    names another.
    """

    allowed: frozenset
    body: object = None
    ids: dict = field(default_factory=dict)
    # A page's post usually redirects. One that answers with a page says so.
    shows_page: bool = False
    # A page that only sends its reader elsewhere.
    redirects: bool = False
    multipart: bool = False
    # Only a laptop's server can do it, so here whoever may is answered with a 409.
    laptop_only: bool = False


def form(address, allowed, body=None, **options):
    """A page that takes a post, both open to the same people."""
    return {
        f"GET {address}": Call(allowed, **options),
        f"POST {address}": Call(allowed, body or {}, **options),
    }
