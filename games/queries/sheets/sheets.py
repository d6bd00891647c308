from league.rules.access import Action, Rights
from tournaments.models import Duty, Match


def may_keep(rights: Rights, match: Match, action: Action) -> bool:
    if not rights.has_stake(match.parties):
        return rights.may(action)
    if match.duties.filter(post=Duty.Post.REFEREE).exists():
        return rights.small_club and rights.may(action)
    return rights.may(action, match.parties)
