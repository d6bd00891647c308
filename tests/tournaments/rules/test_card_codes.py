from league.rules.access import CREW, TOURNAMENT_ROLES, Role, roles_within
from tournaments.rules.cards import as_stored, printed


def test_a_code_is_read_however_it_is_typed():
    assert printed("k7qm40tx1pha") == "K7QM-40TX-1PHA"
    for typed in ("K7QM-40TX-1PHA", " k7qm 4otx lpha ", "K7QM–4OTX–IPHA"):
        assert as_stored(typed) == "k7qm40tx1pha"


def test_a_card_keeps_only_the_roles_within_its_limit():
    assert roles_within([Role.COMMISSIONER], CREW) == set(CREW)
    assert roles_within([Role.COMMISSIONER], TOURNAMENT_ROLES) == set(TOURNAMENT_ROLES)
    assert roles_within([Role.REFEREE, Role.DEPUTY], CREW) == {Role.REFEREE}
    assert roles_within([Role.COMMITTEE_CHAIR], CREW) == set()
